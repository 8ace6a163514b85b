package dev.tenon.engine.analysis.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonValue;
import java.util.List;

/** The values that {@code enum} or {@code const} lists. Null is left to its own rule. */
final class ChangedEnum implements ChangeRule {
  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    List<JsonValue> before = old.literals();
    List<JsonValue> after = next.literals();
    Location place = (after == null ? old : next).place("const", "enum");
    if (before != null && after != null) {
      for (JsonValue value : FlatSchema.missing(before, after)) {
        report.add(
            place,
            "removed_enum_value",
            Difference.Effect.TIGHTENED,
            text(value) + " is no longer allowed");
      }
      for (JsonValue value : FlatSchema.missing(after, before)) {
        report.add(
            place, "added_enum_value", Difference.Effect.LOOSENED, text(value) + " is now allowed");
      }
    } else if (after != null) {
      report.add(
          place,
          "added_enum",
          Difference.Effect.TIGHTENED,
          "must now be " + Wording.literals(after));
    } else if (before != null) {
      report.add(
          place,
          "removed_enum",
          Difference.Effect.LOOSENED,
          "need no longer be " + Wording.literals(before));
    }
  }

  private static String text(JsonValue value) {
    return Wording.literals(List.of(value));
  }
}
