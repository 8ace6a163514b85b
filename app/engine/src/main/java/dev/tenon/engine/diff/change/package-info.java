/** Puts the changes between two contracts into words. Each rule looks for one kind. */
@NullMarked
package dev.tenon.engine.diff.change;

import org.jspecify.annotations.NullMarked;
