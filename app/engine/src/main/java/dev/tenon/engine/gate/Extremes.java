package dev.tenon.engine.gate;

import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Stretches boundary values. Whether the results are valid is for the caller to find out. */
final class Extremes {
  /** A step may change the unit, so no one of these is the next value in both versions. */
  private static final List<BigDecimal> STEPS =
      Stream.of("1", "0.001", "1000")
          .map(BigDecimal::new)
          .flatMap(step -> Stream.of(step, step.negate()))
          .toList();

  private static final int MAX_SCALE = 400;

  private Extremes() {}

  /** Values a little greater and smaller, or longer and shorter. */
  static List<JsonValue> past(List<JsonValue> values) {
    List<JsonValue> past = new ArrayList<>();
    for (JsonValue value : values) {
      if (value instanceof JsonNumber number && isTame(number)) {
        STEPS.forEach(step -> past.add(Trees.number(number.bigDecimalValue().add(step))));
      } else if (value instanceof JsonString string && !string.getString().isEmpty()) {
        String text = string.getString();
        int last = text.offsetByCodePoints(text.length(), -1);
        int second = text.offsetByCodePoints(0, 1);
        Stream.of(
                text + text.substring(last),
                text.substring(0, second) + text,
                text.substring(0, last))
            .forEach(each -> past.add(Trees.string(each)));
      } else if (value instanceof JsonArray array && !array.isEmpty()) {
        past.add(Trees.JSON.createArrayBuilder(array).add(array.get(array.size() - 1)).build());
        past.add(Trees.array(array.subList(0, array.size() - 1)));
      }
    }
    return past;
  }

  /** Multiples of a number that pass any bound which a new version is likely to set. */
  static List<JsonValue> far(List<JsonValue> values) {
    return values.stream()
        .filter(value -> value instanceof JsonNumber number && isTame(number))
        .map(value -> ((JsonNumber) value).bigDecimalValue())
        .filter(number -> number.signum() != 0)
        .limit(1)
        .flatMap(number -> Stream.of(6, 12, 30, 300).map(number::scaleByPowerOfTen))
        .flatMap(
            number -> Stream.<JsonValue>of(Trees.number(number), Trees.number(number.negate())))
        .toList();
  }

  /** The ways to fail a schema's {@code if}, {@code not} and dependent schemas. */
  static List<Term> faults(Schema schema) {
    Keywords.Logic logic = schema.keywords().logic();
    List<Term> faults = new ArrayList<>();
    Schema condition = logic.condition();
    if (condition != null) {
      Optional.ofNullable(logic.then())
          .ifPresent(then -> faults.add(Term.of(condition).and(Term.not(then))));
      Optional.ofNullable(logic.otherwise())
          .ifPresent(other -> faults.add(Term.not(condition).and(Term.not(other))));
    }
    Optional.ofNullable(logic.not()).ifPresent(barred -> faults.add(Term.of(barred)));
    logic.dependents().forEach(each -> faults.add(Term.not(each.schema())));
    return faults;
  }

  private static boolean isTame(JsonNumber number) {
    return Math.abs((long) number.bigDecimalValue().scale()) <= MAX_SCALE;
  }
}
