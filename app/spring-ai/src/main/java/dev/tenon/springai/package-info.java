/** The adapter for Spring AI. */
@NullMarked
package dev.tenon.springai;

import org.jspecify.annotations.NullMarked;
