/** The way of an instance: repair, decoding, the verdict and feedback; and encoding. */
@NullMarked
package dev.tenon.engine.verdict.validate;

import org.jspecify.annotations.NullMarked;
