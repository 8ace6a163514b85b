/**
 * The evaluator: schemas compiled to checks that run over a cursor, and the errors that they give.
 */
@NullMarked
package dev.tenon.engine.model.evaluate;

import org.jspecify.annotations.NullMarked;
