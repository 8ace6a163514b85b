/** Writes to terminals and files without harming either. */
@NullMarked
package dev.tenon.cli.write;

import org.jspecify.annotations.NullMarked;
