package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import jakarta.json.JsonValue;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** {@code if}, {@code then} and {@code else}. */
record ConditionalCheck(Node condition, @Nullable Node then, @Nullable Node otherwise)
    implements Check {
  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    JsonValue held = Run.hold(value);
    Node consequence = run.attempt(condition, run.look(value, held), evaluated) ? then : otherwise;
    return consequence == null || consequence.test(run.look(value, held), run, evaluated);
  }
}
