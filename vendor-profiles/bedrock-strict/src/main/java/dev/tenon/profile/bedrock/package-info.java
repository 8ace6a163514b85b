/** The {@code bedrock-strict} profile. */
@NullMarked
package dev.tenon.profile.bedrock;

import org.jspecify.annotations.NullMarked;
