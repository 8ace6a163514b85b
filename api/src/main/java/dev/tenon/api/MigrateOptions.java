package dev.tenon.api;

import org.jspecify.annotations.Nullable;

/**
 * How to migrate.
 *
 * @param from the instance's version, when it does not state one in {@code schema_version}
 * @param allowLoss whether a downgrade may drop information
 * @param revealKeys whether pointers spell out keys that are data, in place of {@code *}
 * @param caller what business rules are told of who asked
 */
public record MigrateOptions(
    @Nullable Integer from, boolean allowLoss, boolean revealKeys, Caller caller) {
  public static final MigrateOptions DEFAULTS = new MigrateOptions(null, false, false);

  /** Options for an anonymous caller. */
  public MigrateOptions(@Nullable Integer from, boolean allowLoss, boolean revealKeys) {
    this(from, allowLoss, revealKeys, Caller.ANONYMOUS);
  }

  public MigrateOptions withCaller(Caller caller) {
    return new MigrateOptions(from, allowLoss, revealKeys, caller);
  }
}
