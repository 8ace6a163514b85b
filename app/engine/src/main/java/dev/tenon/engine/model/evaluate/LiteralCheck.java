package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code enum} and {@code const}. */
record LiteralCheck(Set<String> keys, ErrorTemplate template) implements Check {

  static Check of(Schema schema, String keyword, List<JsonValue> literals, Kind kind) {
    Set<String> keys = new HashSet<>();
    for (JsonValue literal : literals) {
      if (Kind.of(literal) == kind) {
        keys.add(literal instanceof JsonString string ? string.getString() : Trees.key(literal));
      }
    }
    ErrorTemplate template =
        new ErrorTemplate(schema, keyword, () -> "must be " + Wording.literals(literals));
    return keys.isEmpty() ? new FailingCheck(template) : new LiteralCheck(keys, template);
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    String key = keyOf(value);
    run.budget.spend(value.kind() == Kind.STRING ? 1 : key.length());
    return keys.contains(key) || run.fail(template);
  }

  /** Tells a value from the others of its kind. */
  static String keyOf(Cursor value) {
    return value.kind() == Kind.STRING ? value.string() : Trees.key(value.value());
  }
}
