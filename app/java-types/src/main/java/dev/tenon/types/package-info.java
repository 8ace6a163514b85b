/**
 * A Java type as the one source of a contract. Start from {@link dev.tenon.types.TypedContract}.
 */
@NullMarked
package dev.tenon.types;

import org.jspecify.annotations.NullMarked;
