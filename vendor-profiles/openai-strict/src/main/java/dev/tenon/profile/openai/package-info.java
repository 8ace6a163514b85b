/** The {@code openai-strict} profile. */
@NullMarked
package dev.tenon.profile.openai;

import org.jspecify.annotations.NullMarked;
