/** Judges a folder of contracts as a registry would, with no server. */
@NullMarked
package dev.tenon.cli.check;

import org.jspecify.annotations.NullMarked;
