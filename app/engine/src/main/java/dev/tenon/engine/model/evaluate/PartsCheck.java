package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.base.limits.Budget;
import jakarta.json.JsonObject;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Many checks of one object, of which most concern only a member or two that it may not have. */
record PartsCheck(KeyFilter<Check> parts) implements Check {
  static Check of(List<Check> checks, Budget budget) {
    return new PartsCheck(
        new KeyFilter<>(
            checks,
            check -> check instanceof MembersCheck members ? members.concerns() : null,
            budget));
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    JsonObject object = value.value().asJsonObject();
    Check[] concerned = parts.select(object.keySet(), run.budget).toArray(Check[]::new);
    return CheckNode.testAll(concerned, run.on(object), run, evaluated);
  }
}
