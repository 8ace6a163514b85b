/** Reads the settings and builds the engine when the application starts. */
@NullMarked
package dev.tenon.server.host;

import org.jspecify.annotations.NullMarked;
