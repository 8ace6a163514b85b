/** The {@code gemini} profile. */
@NullMarked
package dev.tenon.profile.gemini;

import org.jspecify.annotations.NullMarked;
