package dev.tenon.engine.diff.proof;

import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Bound;
import dev.tenon.engine.schema.Decimals;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers that a case leaves, in exact arithmetic. */
final class NumberRange {
  /** Arithmetic that would write out more digits than this is not attempted. */
  private static final int MAX_DIGITS = 400;

  private static final int FEW = 16;

  private final Case at;
  private final @Nullable Bound lower;
  private final @Nullable Bound upper;
  private final List<BigDecimal> divisors = new ArrayList<>();

  NumberRange(Case at) {
    this.at = at;
    List<Bound> bounds = new ArrayList<>();
    at.facts(Fact.Within.class).forEach(each -> bounds.add(each.bound()));
    for (Schema atom : at.term().atoms()) {
      Keywords keywords = atom.keywords();
      bounds.addAll(keywords.numbers().bounds());
      Optional.ofNullable(keywords.numbers().multipleOf()).ifPresent(divisors::add);
      if (!keywords.types().hasFractions()) {
        divisors.add(BigDecimal.ONE);
      }
    }
    this.lower = Bounds.tightest(bounds, false).orElse(null);
    this.upper = Bounds.tightest(bounds, true).orElse(null);
    divisors.stream()
        .filter(NumberRange::isTame)
        .reduce(NumberRange::commonMultiple)
        .ifPresent(divisors::add);
  }

  boolean clashes() {
    return (lower != null
            && upper != null
            && !(lower.allows(upper.value()) && upper.allows(lower.value())))
        || at.facts(Fact.NoMultiple.class)
            .anyMatch(
                fact ->
                    divisors.stream().anyMatch(each -> Decimals.isMultiple(each, fact.divisor())));
  }

  /** All the numbers in the range, if they are not many more than a barred schema lists. */
  Optional<List<JsonValue>> few() {
    if (lower == null || upper == null) {
      return Optional.empty();
    }
    if (lower.value().compareTo(upper.value()) == 0) {
      return Optional.of(List.of(Trees.number(lower.value())));
    }
    BigDecimal unit = divisors.isEmpty() ? null : divisors.get(divisors.size() - 1);
    if (unit == null
        || !Stream.of(unit, lower.value(), upper.value()).allMatch(NumberRange::isTame)) {
      return Optional.empty();
    }
    BigDecimal first = lower.value().divide(unit, 0, RoundingMode.CEILING);
    BigDecimal steps = upper.value().divide(unit, 0, RoundingMode.FLOOR).subtract(first);
    long most = FEW + at.facts(Fact.Unlisted.class).mapToLong(Fact.Unlisted::count).sum();
    if (steps.compareTo(BigDecimal.valueOf(most)) > 0) {
      return Optional.empty();
    }
    List<JsonValue> numbers = new ArrayList<>();
    for (int step = 0; step <= steps.intValue(); step++) {
      BigDecimal number = first.add(BigDecimal.valueOf(step)).multiply(unit);
      if (lower.allows(number) && upper.allows(number)) {
        numbers.add(Trees.number(number));
      }
    }
    return Optional.of(numbers);
  }

  private static boolean isTame(BigDecimal number) {
    return number.precision() + Math.abs((long) number.scale()) <= MAX_DIGITS;
  }

  /** The least one, unless that grows too long: any multiple of both is a multiple of the first. */
  private static BigDecimal commonMultiple(BigDecimal first, BigDecimal second) {
    int scale = Math.max(first.scale(), second.scale());
    BigInteger one = first.setScale(scale).unscaledValue();
    BigInteger other = second.setScale(scale).unscaledValue();
    BigDecimal common = new BigDecimal(one.divide(one.gcd(other)).multiply(other), scale);
    return isTame(common) ? common : first;
  }
}
