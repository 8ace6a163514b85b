package dev.tenon.fuzz;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded choices, from few enough names and values that they often meet. */
final class Dice {
  private static final List<String> NAMES = List.of("a", "b", "c", "k");
  private static final List<String> ODD_NAMES =
      List.of(
          "",
          "0",
          "1",
          "-",
          "A",
          "a/b",
          "~",
          "~0",
          "%",
          "a b",
          "é",
          "😀",
          "\"",
          "\\",
          "\n",
          "value",
          "key",
          "entries",
          "schema_version",
          "$ref",
          "type");
  private static final List<JsonValue> SCALARS =
      Library.json(
              "[null,true,false,0,1,2,3,-1,1.0,0.5,2.5,10,'','a','b','ab','A','1','null','{}','[1]']")
          .asJsonArray();
  private static final List<JsonValue> ODD_SCALARS =
      Library.json(
              "[-0.0,0e9,1e2,100.00,0.1,1e-7,2147483648,9007199254740993,9223372036854775807,9223372036854775808,"
                  + "-9223372036854775809,1e400,1e-400,1e999999990,-1e-999999990,'😀','\\ud800','\\u0000','a\\n','é','\\\\',"
                  + "'2030-01-31','a@b.example','#','#/$defs/a','/a','\\\"a\\\"','{\\\"a\\\":1,\\\"a\\\":2}']")
          .asJsonArray();

  private final Random random;

  Dice(long seed) {
    // Random alone starts alike for seeds that are close.
    this.random = new Random(new SplittableRandom(seed).nextLong());
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int times) {
    return below(times) == 0;
  }

  <T> T pick(List<T> options) {
    return options.get(below(options.size()));
  }

  /** One of the words of a text. */
  String word(String words) {
    return pick(List.of(words.split(" ", -1)));
  }

  /** From one up to so many. */
  <T> List<T> some(int most, Supplier<T> each) {
    return Stream.generate(each).limit(1 + below(most)).toList();
  }

  String joined(int most, Supplier<String> each) {
    return some(most, each).stream().collect(Collectors.joining());
  }

  String name() {
    return pick(oneIn(6) ? ODD_NAMES : NAMES);
  }

  JsonValue scalar() {
    return pick(oneIn(5) ? ODD_SCALARS : SCALARS);
  }

  JsonValue value(int depth) {
    return switch (below(depth == 0 ? 12 : 24)) {
      case 0 -> JsonValue.EMPTY_JSON_ARRAY;
      case 1 -> JsonValue.EMPTY_JSON_OBJECT;
      case 12, 13, 14, 15 -> Trees.array(some(3, () -> value(depth - 1)));
      case 16, 17, 18, 19, 20, 21, 22, 23 -> object(() -> value(depth - 1));
      default -> scalar();
    };
  }

  JsonValue object(Supplier<JsonValue> member) {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    some(4, this::name).forEach(name -> members.put(name, member.get()));
    return Trees.object(members);
  }
}
