package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Wording;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Fails every value: the check for a kind that the schema has no room for. */
record Refusal(Complaint complaint) implements Check {
  static Refusal ofType(Schema schema) {
    return new Refusal(
        schema.isFalse()
            ? new Complaint(
                schema,
                schema.holder().isEmpty() ? "false" : schema.holder(),
                () -> "must be left out")
            : new Complaint(
                schema, "type", () -> "must be " + Wording.types(schema.keywords().types())));
  }

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    if (!run.explains()) {
      return false;
    }
    value.skip();
    return run.fail(complaint);
  }
}
