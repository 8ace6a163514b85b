/** JSON text and trees: the one reader, the one writer and the cursor over both. */
@NullMarked
package dev.tenon.engine.base.json;

import org.jspecify.annotations.NullMarked;
