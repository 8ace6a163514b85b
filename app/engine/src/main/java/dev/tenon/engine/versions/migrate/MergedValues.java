package dev.tenon.engine.versions.migrate;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Values at one place that cannot be told apart after a step.
 *
 * @param origin where the step is written in its contract
 * @param place where the values come from, and what earlier steps do to them
 * @param values null for all values
 * @param withAbsent whether an absent member gets the same result
 */
public record MergedValues(
    String origin, PathOutcome place, @Nullable List<JsonValue> values, boolean withAbsent) {
  static Stream<MergedValues> withAbsent(
      String origin, StepPath path, @Nullable List<JsonValue> values) {
    return Stream.of(new MergedValues(origin, PathOutcome.of(path.tokens()), values, true));
  }

  MergedValues at(PathOutcome other) {
    return new MergedValues(origin, other, values, withAbsent);
  }
}
