/** Compares two versions of a contract: proofs, witnesses and the changes in words. */
@NullMarked
package dev.tenon.engine.analysis.diff;

import org.jspecify.annotations.NullMarked;
