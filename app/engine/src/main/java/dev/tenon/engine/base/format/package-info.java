/** The standard values of the {@code format} keyword. */
@NullMarked
package dev.tenon.engine.base.format;

import org.jspecify.annotations.NullMarked;
