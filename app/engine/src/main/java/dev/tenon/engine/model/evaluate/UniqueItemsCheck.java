package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code uniqueItems}. */
record UniqueItemsCheck(ErrorTemplate repetition) implements Check {
  UniqueItemsCheck(Schema schema) {
    this(new ErrorTemplate(schema, "uniqueItems", () -> "must not have the same item twice"));
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    Set<String> seen = new HashSet<>();
    for (JsonValue item : value.value().asJsonArray()) {
      String key = Trees.key(item);
      run.budget.spend(4L + key.length() / 2);
      if (!seen.add(key)) {
        return run.fail(repetition);
      }
    }
    return true;
  }
}
