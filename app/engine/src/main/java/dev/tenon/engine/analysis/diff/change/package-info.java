/** Puts the changes between two contracts into words. Each rule looks for one kind. */
@NullMarked
package dev.tenon.engine.analysis.diff.change;

import org.jspecify.annotations.NullMarked;
