package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.schema.Gist;
import dev.tenon.engine.schema.Schema;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** {@code not}. */
record NotCheck(Node barred, Complaint complaint) implements Check {
  NotCheck(Schema schema, Node barred) {
    this(barred, new Complaint(schema, "not", () -> "must not be " + Gist.exact(barred.schema)));
  }

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    return !run.attempt(barred, run.look(value, Run.hold(value)), null) || run.fail(complaint);
  }
}
