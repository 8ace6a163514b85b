package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.schema.Gist;
import dev.tenon.engine.schema.Schema;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code not}. */
record NotCheck(Schema schema, Node barred, Supplier<String> message) implements Check {
  NotCheck(Schema schema, Node barred) {
    this(schema, barred, Once.of(() -> "must not be " + Gist.exact(barred.schema)));
  }

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    return !run.attempt(barred, run.look(value, Run.hold(value)), null)
        || run.fail(schema, "not", message);
  }
}
