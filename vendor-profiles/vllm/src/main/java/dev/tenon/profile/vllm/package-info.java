/** The {@code vllm} profile. */
@NullMarked
package dev.tenon.profile.vllm;

import org.jspecify.annotations.NullMarked;
