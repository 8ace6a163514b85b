package dev.tenon.spi;

import jakarta.json.JsonObject;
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

  /**
   * The function for one step, when its contract is read. A step without {@code arguments} has
   * empty ones.
   *
   * @throws IllegalArgumentException if they are wrong, with a message for the contract's author
   */
  default MigrationFunction withArguments(JsonObject arguments) {
    if (!arguments.isEmpty()) {
      throw new IllegalArgumentException("the function takes none");
    }
    return this;
  }
}
