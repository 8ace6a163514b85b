package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code unevaluatedProperties} or {@code unevaluatedItems}, around the schema's other checks. */
final class UnevaluatedCheck implements Check {
  private final Schema schema;
  private final Check[] others;
  private final Node rest;

  UnevaluatedCheck(Schema schema, Collection<Check> others, Node rest) {
    this.schema = schema;
    this.others = others.toArray(Check[]::new);
    this.rest = rest;
  }

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    JsonValue held = value.value();
    BitSet done = new BitSet();
    boolean valid = Node.testAll(others, run.on(held), run, done);
    int position = 0;
    if (held instanceof JsonObject object) {
      for (Map.Entry<String, JsonValue> member : object.entrySet()) {
        if (!done.get(position++) && run.goesOn(valid)) {
          valid &=
              rest.schema.isFalse()
                  ? run.unknownMember(
                      member.getKey(), run.on(member.getValue()), schema, "unevaluatedProperties")
                  : run.member(rest, member.getKey(), false, run.on(member.getValue()));
        }
      }
    } else {
      for (JsonValue item : held.asJsonArray()) {
        if (!done.get(position) && run.goesOn(valid)) {
          valid &= run.item(rest, position, run.on(item));
        }
        position++;
      }
    }
    run.budget.spend(position);
    if (evaluated != null) {
      evaluated.set(0, position);
    }
    return valid;
  }
}
