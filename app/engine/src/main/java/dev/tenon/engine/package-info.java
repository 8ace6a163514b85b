/** The engine's entry point. Everything in the packages below it is internal. */
@NullMarked
package dev.tenon.engine;

import org.jspecify.annotations.NullMarked;
