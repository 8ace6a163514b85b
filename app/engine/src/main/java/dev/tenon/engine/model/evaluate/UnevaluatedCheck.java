package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code unevaluatedProperties} or {@code unevaluatedItems}, around the schema's other checks. */
final class UnevaluatedCheck implements Check {
  private final CheckNode owner;
  private final ExtraKeyErrors extraKeys;
  private final Check[] others;
  private final CheckNode rest;

  UnevaluatedCheck(CheckNode owner, Collection<Check> others, CheckNode rest) {
    this.owner = owner;
    this.extraKeys = new ExtraKeyErrors(owner.schema, "unevaluatedProperties");
    this.others = others.toArray(Check[]::new);
    this.rest = rest;
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    JsonValue held = value.value();
    BitSet done = new BitSet();
    boolean valid = CheckNode.testAll(others, run.on(held), run, done);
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

  private boolean member(String key, Cursor value, Evaluation run) {
    if (!rest.schema.isFalse()) {
      return run.member(rest, key, null, value);
    }
    if (!run.explains()) {
      return false;
    }
    Set<String> declared = run.namedBy(owner);
    return run.stray(
        key,
        value,
        declared.contains(key) ? extraKeys.misplaced() : extraKeys.about(key, declared, run));
  }
}
