package dev.tenon.engine.versions.gate;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Bound;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.NumberRange;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Stretches boundary values. Whether the results are valid is for the caller to find out. */
final class ExtremeValues {
  /** A step may change the unit, so no one of these is the next value in both versions. */
  private static final List<BigDecimal> STEPS =
      Stream.of("1", "0.001", "1000")
          .map(BigDecimal::new)
          .flatMap(step -> Stream.of(step, step.negate()))
          .toList();

  private ExtremeValues() {}

  /** Numbers a little greater and smaller. */
  static List<JsonValue> near(List<JsonValue> values) {
    return tame(values)
        .flatMap(number -> STEPS.stream().map(number::add))
        .<JsonValue>map(Trees::number)
        .toList();
  }

  /** Multiples of a number that pass any bound which a new version is likely to set. */
  static List<JsonValue> far(List<JsonValue> values) {
    return tame(values)
        .filter(number -> number.signum() != 0)
        .limit(1)
        .flatMap(number -> Stream.of(6, 12, 30, 300).map(number::scaleByPowerOfTen))
        .flatMap(
            number -> Stream.<JsonValue>of(Trees.number(number), Trees.number(number.negate())))
        .toList();
  }

  /** The first so many numbers of a range that has a lower bound and a unit. */
  static Stream<JsonValue> lowest(NumberRange range, long count) {
    BigDecimal unit = range.unit();
    Bound lower = range.bound(false).orElse(null);
    return unit == null || lower == null || !NumberRange.isTame(lower.value())
        ? Stream.empty()
        : Stream.iterate(
                NumberRange.multiple(lower.value(), unit, true, !lower.exclusive()),
                range::isWithinBounds,
                unit::add)
            .limit(count)
            .map(Trees::number);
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

  private static Stream<BigDecimal> tame(List<JsonValue> values) {
    return values.stream()
        .filter(JsonNumber.class::isInstance)
        .map(value -> ((JsonNumber) value).bigDecimalValue())
        .filter(NumberRange::isTame);
  }
}
