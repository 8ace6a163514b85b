/** The instance generator: finds small values that satisfy some schemas and fail others. */
@NullMarked
package dev.tenon.engine.model.generate;

import org.jspecify.annotations.NullMarked;
