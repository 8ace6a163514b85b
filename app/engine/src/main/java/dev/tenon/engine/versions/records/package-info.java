/** Records as they are stored: inside a wrapper, or in a saved answer. */
@NullMarked
package dev.tenon.engine.versions.records;

import org.jspecify.annotations.NullMarked;
