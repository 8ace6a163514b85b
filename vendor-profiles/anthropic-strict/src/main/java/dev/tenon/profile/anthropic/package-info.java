/** The {@code anthropic-strict} profile. */
@NullMarked
package dev.tenon.profile.anthropic;

import org.jspecify.annotations.NullMarked;
