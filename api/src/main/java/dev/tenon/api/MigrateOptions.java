package dev.tenon.api;

import org.jspecify.annotations.Nullable;

/**
 * How to migrate.
 *
 * @param from the instance's version, when it does not state one in {@code schema_version}
 * @param allowLoss whether a downgrade may drop information
 * @param revealKeys whether pointers spell out keys that are data, in place of {@code *}
 */
public record MigrateOptions(@Nullable Integer from, boolean allowLoss, boolean revealKeys) {
  public static final MigrateOptions DEFAULTS = new MigrateOptions(null, false, false);
}
