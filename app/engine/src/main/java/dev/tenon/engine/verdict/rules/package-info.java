/** Business rules: what a schema cannot say. */
@NullMarked
package dev.tenon.engine.verdict.rules;

import org.jspecify.annotations.NullMarked;
