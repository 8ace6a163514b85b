/** The resolved schema model: one graph for every dialect, with no reference left to look up. */
@NullMarked
package dev.tenon.engine.model.schema;

import org.jspecify.annotations.NullMarked;
