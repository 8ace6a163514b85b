/** Reads contracts and data from files, and knows the line and column of every value. */
@NullMarked
package dev.tenon.cli.read;

import org.jspecify.annotations.NullMarked;
