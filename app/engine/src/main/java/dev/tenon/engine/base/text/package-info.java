/** Fingerprints, and suggestions for misspelt names. */
@NullMarked
package dev.tenon.engine.base.text;

import org.jspecify.annotations.NullMarked;
