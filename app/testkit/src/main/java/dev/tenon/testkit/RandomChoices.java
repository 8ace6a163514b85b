package dev.tenon.testkit;

import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes seeded random choices that favour names and values which converters often get wrong. */
final class RandomChoices {
  private static final List<String> NAMES =
      List.of("id", "name", "size", "tags", "owner", "note", "from", "to");

  /** Property names that are keywords, that a compiled schema may add, or that vendors forbid. */
  private static final List<String> AWKWARD_NAMES =
      List.of(
          "",
          "type",
          "$ref",
          "properties",
          "required",
          "value",
          "key",
          "entries",
          "is_null",
          "item0",
          "0",
          "a/b~c",
          "a b",
          "a_b",
          "Name",
          "größe",
          "名前",
          "__proto__",
          "say \"hi\"",
          "*",
          "100%",
          "n".repeat(70));

  private static final List<String> TEXTS =
      List.of(
          "",
          "red",
          "Red",
          "RED",
          "green",
          "null",
          "1",
          "true",
          "[]",
          "{\"a\":1}",
          "two\nlines",
          "two lines",
          "6\" nail",
          "back\\slash",
          " ",
          "🦉",
          "ß");

  private static final List<BigDecimal> NUMBERS =
      Stream.of("0", "1", "-3", "1.0", "0.1", "2.50", "1E+3", "9007199254740993")
          .map(BigDecimal::new)
          .toList();

  private final SplittableRandom random;

  RandomChoices(long seed) {
    random = new SplittableRandom(seed);
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int times) {
    return below(times) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  <T> List<T> several(int least, int most, Supplier<T> source) {
    List<T> items = new ArrayList<>();
    for (int left = least + below(most - least + 1); left > 0; left--) {
      items.add(source.get());
    }
    return items;
  }

  String name() {
    return pick(oneIn(4) ? AWKWARD_NAMES : NAMES);
  }

  JsonValue text() {
    return Json.of(pick(TEXTS));
  }

  JsonValue number() {
    return Json.of(pick(NUMBERS));
  }

  /** Any JSON value, of at most so many levels. */
  JsonValue value(int depth) {
    return switch (below(depth > 0 ? 7 : 5)) {
      case 0 -> JsonValue.NULL;
      case 1 -> Json.of(oneIn(2));
      case 2 -> number();
      case 3, 4 -> text();
      case 5 -> Json.of(several(0, 2, () -> value(depth - 1)));
      default -> Json.of(entries(this::name, () -> value(depth - 1)));
    };
  }

  Map<String, JsonValue> entries(Supplier<String> key, Supplier<JsonValue> value) {
    Map<String, JsonValue> entries = new LinkedHashMap<>();
    several(0, 3, key).forEach(each -> entries.put(each, value.get()));
    return entries;
  }
}
