/** ECMA-262 regular expressions, matched in linear time or under the work budget. */
@NullMarked
package dev.tenon.engine.base.pattern;

import org.jspecify.annotations.NullMarked;
