package dev.tenon.spi;

import jakarta.json.JsonValue;
import java.util.Optional;

/**
 * The Java side of a migration's {@code plugin} step. It must be pure: it also runs on generated
 * instances, and in reverse to find out whether a migration lost anything.
 */
public interface MigrationFunction extends Plugin {
  /**
   * The value in the newer version, or nothing if it has no such form. Inside {@code each}, an
   * item.
   */
  Optional<JsonValue> up(JsonValue value);

  /** The value in the older version, or nothing if there is no single answer, as by default. */
  default Optional<JsonValue> down(JsonValue value) {
    return Optional.empty();
  }
}
