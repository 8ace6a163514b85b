package dev.tenon.api;

import jakarta.json.JsonValue;

/** Migrates any number of instances to one target. It is safe to share between threads. */
public interface PreparedMigration {
  Verdict migrate(JsonValue instance);

  /** Migrates JSON text. Text that cannot be read throws {@link TenonException}. */
  Verdict migrate(byte[] json);

  /**
   * Migrates with every check, but gives just the result, as {@link Verdict.Accepted}. That is
   * faster than working out the provenance and the rollback.
   *
   * @param onLoss is run if the instance loses a value that migrating back would not restore
   */
  Verdict convert(byte[] json, Runnable onLoss);

  /** The same without looking for lost values, which is faster still. */
  Verdict convert(byte[] json);
}
