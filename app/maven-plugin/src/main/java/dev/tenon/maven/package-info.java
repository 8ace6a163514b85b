/** The Maven goals. Each runs the command of its name. */
@NullMarked
package dev.tenon.maven;

import org.jspecify.annotations.NullMarked;
