package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaPhrase;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** {@code not}. */
record NotCheck(CheckNode barred, ErrorTemplate template) implements Check {
  NotCheck(Schema schema, CheckNode barred) {
    this(
        barred,
        new ErrorTemplate(schema, "not", () -> "must not be " + SchemaPhrase.exact(barred.schema)));
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    return !run.attempt(barred, run.look(value, Evaluation.hold(value)), null)
        || run.fail(template);
  }
}
