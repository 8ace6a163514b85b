package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import jakarta.json.JsonValue;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** {@code if}, {@code then} and {@code else}. */
record ConditionalCheck(
    CheckNode condition, @Nullable CheckNode then, @Nullable CheckNode otherwise) implements Check {
  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    JsonValue held = Evaluation.hold(value);
    CheckNode consequence =
        run.attempt(condition, run.look(value, held), evaluated) ? then : otherwise;
    return consequence == null || consequence.test(run.look(value, held), run, evaluated);
  }
}
