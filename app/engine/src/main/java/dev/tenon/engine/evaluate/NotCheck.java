package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Wording;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** {@code not}. */
record NotCheck(Schema schema, Node barred) implements Check {
  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    return !run.attempt(barred, run.look(value, Run.hold(value)), null)
        || run.fail(schema, "not", () -> "must not be " + Wording.summary(barred.schema));
  }
}
