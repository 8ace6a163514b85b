package dev.tenon.engine.versions.suggest;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.analysis.diff.change.FlatSchema;
import dev.tenon.engine.analysis.diff.change.RenamedMembers;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Pairs the values that an {@code enum} has lost with those that it has gained. */
final class RenamedValues {
  private RenamedValues() {}

  static void draft(List<JsonValue> before, List<JsonValue> after, String path, StepDraft draft) {
    List<JsonValue> lost = FlatSchema.missing(before, after);
    List<JsonValue> gained = FlatSchema.missing(after, before);
    Map<String, List<JsonValue>> lostBySpelling = bySpelling(lost);
    Map<String, List<JsonValue>> gainedBySpelling = bySpelling(gained);
    List<JsonValue> pairs = new ArrayList<>();
    lostBySpelling
        .entrySet()
        .removeIf(
            entry -> {
              List<JsonValue> alike = gainedBySpelling.getOrDefault(entry.getKey(), List.of());
              if (entry.getValue().size() != 1 || alike.size() != 1) {
                return false;
              }
              pairs.add(Trees.array(List.of(entry.getValue().get(0), alike.get(0))));
              gainedBySpelling.remove(entry.getKey());
              return true;
            });
    lost = lostBySpelling.values().stream().flatMap(List::stream).toList();
    gained = gainedBySpelling.values().stream().flatMap(List::stream).toList();
    if (lost.size() == 1
        && gained.size() == 1
        && lost.get(0) instanceof JsonString
        && gained.get(0) instanceof JsonString) {
      pairs.add(Trees.array(List.of(lost.get(0), gained.get(0))));
      draft.note(
          path,
          "is taken to say "
              + Wording.literals(gained)
              + " for "
              + Wording.literals(lost)
              + ": check that they mean the same");
    } else if (!lost.isEmpty()) {
      draft.note(
          path,
          "may no longer be "
              + Wording.literals(lost)
              + ": choose the new values in a \"mapValues\" step");
    }
    if (!pairs.isEmpty()) {
      draft.step("mapValues", path, "values", Trees.array(pairs));
    }
  }

  /** Case, separators and quotes do not count. A number keeps its sign and its point. */
  private static Map<String, List<JsonValue>> bySpelling(List<JsonValue> values) {
    return values.stream()
        .collect(
            Collectors.groupingBy(
                value -> {
                  String text =
                      value instanceof JsonString string
                          ? string.getString()
                          : JsonValues.text(value);
                  return text.chars().anyMatch(Character::isLetter)
                      ? String.join("", RenamedMembers.words(text))
                      : text;
                },
                LinkedHashMap::new,
                Collectors.toList()));
  }
}
