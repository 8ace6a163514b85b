package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code uniqueItems}. */
record UniqueItemsCheck(Complaint repetition) implements Check {
  UniqueItemsCheck(Schema schema) {
    this(new Complaint(schema, "uniqueItems", () -> "must not have the same item twice"));
  }

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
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
