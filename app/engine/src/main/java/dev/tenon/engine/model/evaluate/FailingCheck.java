package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Wording;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Fails every value: the check for a kind that the schema has no room for. */
record FailingCheck(ErrorTemplate template) implements Check {
  static FailingCheck ofType(Schema schema) {
    return new FailingCheck(
        schema.isFalse()
            ? new ErrorTemplate(
                schema,
                schema.holder().isEmpty() ? "false" : schema.holder(),
                () -> "must be left out")
            : new ErrorTemplate(
                schema, "type", () -> "must be " + Wording.types(schema.keywords().types())));
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    if (!run.explains()) {
      return false;
    }
    value.skip();
    return run.fail(template);
  }
}
