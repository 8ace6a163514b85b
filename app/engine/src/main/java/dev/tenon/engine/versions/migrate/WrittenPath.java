package dev.tenon.engine.versions.migrate;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.stream.Stream;

/**
 * A place that a step fills.
 *
 * @param origin where the step is written in its contract
 * @param pathOutcome what the later steps make of it
 */
public record WrittenPath(String origin, PathOutcome pathOutcome) {
  /** The place of a value that a step spells out, and those of all its members. */
  static Stream<WrittenPath> of(String origin, StepPath place, JsonValue value) {
    Stream<WrittenPath> inside = Stream.empty();
    if (value instanceof JsonObject object) {
      inside =
          object.entrySet().stream()
              .flatMap(each -> of(origin, place.then(each.getKey()), each.getValue()));
    } else if (value instanceof JsonArray array) {
      inside = array.stream().flatMap(item -> of(origin, place.then(PathOutcome.EVERY), item));
    }
    return Stream.concat(
        Stream.of(new WrittenPath(origin, PathOutcome.of(place.tokens()).holding(value))), inside);
  }
}
