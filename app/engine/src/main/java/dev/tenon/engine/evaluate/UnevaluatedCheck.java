package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code unevaluatedProperties} or {@code unevaluatedItems}, around the schema's other checks. */
final class UnevaluatedCheck implements Check {
  private final Node owner;
  private final Strays strays;
  private final Check[] others;
  private final Node rest;

  UnevaluatedCheck(Node owner, Collection<Check> others, Node rest) {
    this.owner = owner;
    this.strays = new Strays(owner.schema, "unevaluatedProperties");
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
          valid &= member(member.getKey(), run.on(member.getValue()), run);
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

  private boolean member(String key, Cursor value, Run run) {
    if (!rest.schema.isFalse()) {
      return run.member(rest, key, null, value);
    }
    if (!run.explains()) {
      return false;
    }
    Set<String> declared = run.namedBy(owner);
    return run.stray(
        key, value, declared.contains(key) ? strays.misplaced() : strays.about(key, declared, run));
  }
}
