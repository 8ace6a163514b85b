package dev.tenon.engine.analysis.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** Keywords that no instance can fail, but that callers act on. Wording is not among them. */
final class ChangedAnnotation implements ChangeRule {
  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    for (String keyword : List.of("default", "deprecated", "readOnly", "writeOnly")) {
      Optional<JsonValue> before = old.annotation(keyword).map(FlatSchema.Said::value);
      Optional<JsonValue> after = next.annotation(keyword).map(FlatSchema.Said::value);
      if (!before.map(Trees::key).equals(after.map(Trees::key))) {
        report.add(
            (after.isPresent() ? next : old).place(keyword),
            "changed_annotation",
            Difference.Effect.CHANGED,
            keyword + " is now " + phrase(after) + "; was " + phrase(before));
      }
    }
  }

  private static String phrase(Optional<JsonValue> value) {
    return Wording.literals(value.stream().toList());
  }
}
