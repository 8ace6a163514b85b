/**
 * Business rules in the Common Expression Language. The CEL library parses and type-checks an
 * expression, and supplies the functions on time and text. Its runtime rounds to doubles and has no
 * measure of cost, so the checked tree is run here: over the instance as it is, in exact numbers,
 * paying for each step before it is taken.
 */
@NullMarked
package dev.tenon.rules.cel;

import org.jspecify.annotations.NullMarked;
