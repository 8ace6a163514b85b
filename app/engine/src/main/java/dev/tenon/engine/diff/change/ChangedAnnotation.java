package dev.tenon.engine.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Wording;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** Keywords that no instance can fail, but that callers act on. Wording is not among them. */
final class ChangedAnnotation implements Rule {
  @Override
  public void check(Outline old, Outline next, Report report) {
    for (String keyword : List.of("default", "deprecated", "readOnly", "writeOnly")) {
      Optional<JsonValue> before = old.annotation(keyword).map(Outline.Said::value);
      Optional<JsonValue> after = next.annotation(keyword).map(Outline.Said::value);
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
