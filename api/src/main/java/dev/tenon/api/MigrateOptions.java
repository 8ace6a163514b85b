package dev.tenon.api;

import org.jspecify.annotations.Nullable;

/**
 * How to migrate.
 *
 * @param from the instance's version, when it does not state one in {@code schema_version}
 * @param allowLoss whether a downgrade may drop information
 * @param revealKeys whether pointers spell out keys that are data, in place of {@code *}
 * @param caller what business rules are told of who asked
 * @param pointer where the record is in each instance, whose other parts pass through unchanged;
 *     empty if the instance is the record
 */
public record MigrateOptions(
    @Nullable Integer from, boolean allowLoss, boolean revealKeys, Caller caller, String pointer) {
  public static final MigrateOptions DEFAULTS = new MigrateOptions(null, false, false);

  public MigrateOptions {
    if (Pointers.parse(pointer).isEmpty()) {
      throw new TenonException(
          Code.INVALID_REQUEST, "pointer must be a JSON Pointer, such as /doc", "/pointer");
    }
  }

  /** Options for records without a wrapper. */
  public MigrateOptions(
      @Nullable Integer from, boolean allowLoss, boolean revealKeys, Caller caller) {
    this(from, allowLoss, revealKeys, caller, "");
  }

  /** Options for an anonymous caller. */
  public MigrateOptions(@Nullable Integer from, boolean allowLoss, boolean revealKeys) {
    this(from, allowLoss, revealKeys, Caller.ANONYMOUS);
  }

  public MigrateOptions withCaller(Caller caller) {
    return new MigrateOptions(from, allowLoss, revealKeys, caller, pointer);
  }

  public MigrateOptions withPointer(String pointer) {
    return new MigrateOptions(from, allowLoss, revealKeys, caller, pointer);
  }
}
