/** The commands. They translate files and options to calls of the engine. All of it is internal. */
@NullMarked
package dev.tenon.cli;

import org.jspecify.annotations.NullMarked;
