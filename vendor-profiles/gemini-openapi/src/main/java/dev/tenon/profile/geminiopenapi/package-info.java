/** The {@code gemini-openapi} profile. */
@NullMarked
package dev.tenon.profile.geminiopenapi;

import org.jspecify.annotations.NullMarked;
