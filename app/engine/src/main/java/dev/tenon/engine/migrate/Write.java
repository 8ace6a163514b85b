package dev.tenon.engine.migrate;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.stream.Stream;

/**
 * A place that a step fills.
 *
 * @param origin where the step is written in its contract
 * @param fate what the later steps make of it
 */
public record Write(String origin, Fate fate) {
  /** The place of a value that a step spells out, and those of all its members. */
  static Stream<Write> of(String origin, Route place, JsonValue value) {
    Stream<Write> inside = Stream.empty();
    if (value instanceof JsonObject object) {
      inside =
          object.entrySet().stream()
              .flatMap(each -> of(origin, place.then(each.getKey()), each.getValue()));
    } else if (value instanceof JsonArray array) {
      inside = array.stream().flatMap(item -> of(origin, place.then(Fate.EVERY), item));
    }
    return Stream.concat(Stream.of(new Write(origin, Fate.of(place.tokens()))), inside);
  }
}
