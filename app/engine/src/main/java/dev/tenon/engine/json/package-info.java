/**
 * JSON text and trees: the one reader, the cursor over both, exact comparison and the work budget.
 */
@NullMarked
package dev.tenon.engine.json;

import org.jspecify.annotations.NullMarked;
