package dev.tenon.engine.versions.migrate;

import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * An instance to migrate.
 *
 * @param size the length of the text that it was read from within the limits, if that is known
 * @param withProvenance false if the answer need only be {@code Accepted} with the result, and not
 *     {@code Migrated} with provenance and rollback
 * @param onLoss is run if the instance has a value that neither the result nor the way back has
 */
record MigrationInput(
    JsonValue instance, long size, boolean withProvenance, @Nullable Runnable onLoss) {
  /** A tree from anywhere, with the full answer. */
  static MigrationInput of(JsonValue instance) {
    return new MigrationInput(instance, MigrationRun.UNKNOWN_SIZE, true, null);
  }
}
