/**
 * Proves that one schema accepts all that another does. A proof splits the values that the one
 * accepts and the other rejects into cases, and finds a contradiction in each. Every step may
 * forget what is known of a case but never adds to it, so a failed proof shows nothing.
 */
@NullMarked
package dev.tenon.engine.analysis.diff.proof;

import org.jspecify.annotations.NullMarked;
