/**
 * Reshapes a schema for a strict vendor. One plan gives the vendor's schema, the changes and the
 * codec.
 */
@NullMarked
package dev.tenon.engine.lower;

import org.jspecify.annotations.NullMarked;
