/** The built-in lint rules, one class each. They use nothing but the SPI. */
@NullMarked
package dev.tenon.lint;

import org.jspecify.annotations.NullMarked;
