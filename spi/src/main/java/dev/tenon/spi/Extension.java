package dev.tenon.spi;

import jakarta.json.JsonValue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A vendor's own keyword, which is valid only in some places. A bundle asks about each use in the
 * order of writing, leaves out those that meet an objection, and reports them under a rule named
 * after the keyword.
 */
public interface Extension {
  String keyword();

  /** Why the keyword cannot stay there, if it cannot. */
  Optional<String> objection(Use use);

  /**
   * One use of the keyword, as it would stand in the bundle.
   *
   * @param type the value of {@code type} beside it
   * @param onProperty whether its schema is reached from the root through {@code properties} alone
   */
  record Use(JsonValue value, @Nullable JsonValue type, boolean onProperty) {}
}
