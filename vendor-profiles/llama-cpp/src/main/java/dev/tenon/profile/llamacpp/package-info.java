/** The {@code llama-cpp} profile. */
@NullMarked
package dev.tenon.profile.llamacpp;

import org.jspecify.annotations.NullMarked;
