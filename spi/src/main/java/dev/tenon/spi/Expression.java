package dev.tenon.spi;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;

/** A pure function of an instance, in a migration step. One expression serves all threads. */
public interface Expression {
  /**
   * The result, or nothing if there is none or JSON cannot hold it exactly.
   *
   * @param self the value in which the step runs
   * @param root the whole instance
   * @param spend takes work from the budget, as {@link RuleContext#spend} does
   */
  Optional<JsonValue> evaluate(JsonValue self, JsonValue root, LongConsumer spend);

  /** The names of the members that it may read, at any depth. The gate varies those members. */
  Set<String> names();

  /** The strings and numbers that it spells out. The gate tries them in those members. */
  List<JsonValue> constants();

  /** Regular expressions for what it looks for in strings. The gate tries texts that match. */
  default List<String> patterns() {
    return List.of();
  }

  /** An estimate of the bytes that it holds. A contract's expressions may hold 5 MB together. */
  int weight();
}
