/**
 * Reasoning about the values that schemas allow together: their types, members, items and variants.
 */
@NullMarked
package dev.tenon.engine.model.shape;

import org.jspecify.annotations.NullMarked;
