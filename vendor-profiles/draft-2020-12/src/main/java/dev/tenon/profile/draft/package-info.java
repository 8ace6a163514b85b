/** The {@code draft-2020-12} profile. */
@NullMarked
package dev.tenon.profile.draft;

import org.jspecify.annotations.NullMarked;
