package dev.tenon.engine.generate;

import dev.tenon.engine.schema.Bound;
import dev.tenon.engine.schema.Decimals;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.shape.Term;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers that a term's own keywords allow, in exact arithmetic. */
public final class Numbers {
  /** Arithmetic on a number with more digits than this, written out, is not attempted. */
  private static final int MAX_DIGITS = 400;

  /** A step this many digits below a bound's first one is still told apart by a double. */
  private static final int DOUBLE_DIGITS = 15;

  private static final BigDecimal HALF = new BigDecimal("0.5");

  private final List<Bound> bounds = new ArrayList<>();

  /** What every allowed number is a multiple of, if anything. */
  private final @Nullable BigDecimal unit;

  public Numbers(Term term, Types types) {
    BigDecimal common = types.hasFractions() ? null : BigDecimal.ONE;
    for (Schema atom : term.atoms()) {
      Keywords.NumberRules rules = atom.keywords().numbers();
      bounds.addAll(rules.bounds());
      BigDecimal divisor = rules.multipleOf();
      if (divisor != null && isTame(divisor) && (common == null || isTame(common))) {
        common = common == null ? divisor : leastCommonMultiple(common, divisor);
      }
    }
    this.unit = common;
  }

  /** The plainest number: one if that is allowed, or else the nearest to it. */
  BigDecimal plain() {
    BigDecimal one = unit == null ? BigDecimal.ONE : next(BigDecimal.ZERO, true, false);
    return Stream.of(Optional.of(one), whole(false), end(false), whole(true), end(true))
        .flatMap(Optional::stream)
        .filter(this::isInRange)
        .min(
            Comparator.comparing((BigDecimal number) -> number.compareTo(one) != 0)
                .thenComparing(number -> !Decimals.isInteger(number))
                .thenComparing((BigDecimal number) -> number.abs()))
        .orElse(one);
  }

  /** The greatest or the least allowed number; where the end is open, one close to it. */
  public Optional<BigDecimal> end(boolean upper) {
    return tightest(upper).map(bound -> next(bound.value(), !upper, !bound.exclusive()));
  }

  /** The first number past an end that breaks nothing else. */
  public Optional<BigDecimal> beyond(boolean upper) {
    return tightest(upper).map(bound -> next(bound.value(), upper, bound.exclusive()));
  }

  /** Numbers near the plain one that lie between two allowed ones. */
  public Stream<BigDecimal> between() {
    BigDecimal plain = plain();
    return unit == null || !isTame(plain)
        ? Stream.empty()
        : Stream.of(BigDecimal.ONE, HALF, unit.multiply(HALF))
            .flatMap(step -> Stream.of(plain.add(step), plain.subtract(step)))
            .filter(number -> !Decimals.isMultiple(number, unit));
  }

  /** The plain number, the ends, and numbers on both sides of what other schemas mention. */
  Stream<BigDecimal> boundaries(List<Schema> others) {
    List<BigDecimal> marks = new ArrayList<>(List.of(BigDecimal.ZERO, plain()));
    bounds.forEach(bound -> marks.add(bound.value()));
    for (Schema other : others) {
      Keywords.NumberRules rules = other.keywords().numbers();
      rules.bounds().forEach(bound -> marks.add(bound.value()));
      if (rules.multipleOf() != null) {
        marks.add(rules.multipleOf());
      }
    }
    return Stream.concat(
        Stream.of(Optional.of(plain()), end(false), end(true)).flatMap(Optional::stream),
        marks.stream().flatMap(this::around));
  }

  private Stream<BigDecimal> around(BigDecimal mark) {
    if (!isTame(mark)) {
      return Stream.of(mark);
    }
    return Stream.of(
        mark,
        mark.add(BigDecimal.ONE),
        mark.subtract(BigDecimal.ONE),
        mark.add(HALF),
        next(mark, true, false),
        next(mark, false, false));
  }

  /** Different numbers, spreading out from the plain one. */
  Stream<BigDecimal> series(int count) {
    BigDecimal start = plain();
    if (!isTame(start)) {
      return Stream.empty();
    }
    BigDecimal step = unit != null ? unit : fitting(count);
    return Stream.of(step, step.negate())
        .flatMap(
            signed -> Stream.iterate(start.add(signed), this::isInRange, signed::add).limit(count));
  }

  /** The allowed number nearest to a mark on one side of it. */
  public BigDecimal next(BigDecimal mark, boolean above, boolean orEqual) {
    if (!isTame(mark) || (unit == null && orEqual)) {
      return mark;
    }
    BigDecimal step = unit != null ? unit : fineStep(mark);
    BigDecimal near =
        unit == null
            ? mark
            : mark.divide(unit, 0, above ? RoundingMode.CEILING : RoundingMode.FLOOR)
                .multiply(unit);
    return orEqual || near.compareTo(mark) != 0 ? near : near.add(above ? step : step.negate());
  }

  private BigDecimal fineStep(BigDecimal mark) {
    int wholeDigits = mark.precision() - mark.scale();
    int scale =
        Math.max(
            mark.scale(), Math.min(Math.max(2, mark.scale() + 1), DOUBLE_DIGITS - wholeDigits));
    return BigDecimal.ONE.movePointLeft(Math.max(0, scale)).min(fitting(2));
  }

  /** A power of ten, at most one, of which so many fit between the bounds. */
  private BigDecimal fitting(int count) {
    BigDecimal width =
        tightest(true)
            .map(Bound::value)
            .filter(Numbers::isTame)
            .flatMap(
                high ->
                    tightest(false).map(Bound::value).filter(Numbers::isTame).map(high::subtract))
            .orElse(BigDecimal.ZERO);
    BigDecimal step = BigDecimal.ONE;
    while (width.signum() > 0 && step.multiply(BigDecimal.valueOf(count)).compareTo(width) > 0) {
      step = step.movePointLeft(1);
    }
    return step;
  }

  private Optional<BigDecimal> whole(boolean upper) {
    return end(upper)
        .filter(end -> unit == null && isTame(end))
        .map(end -> end.setScale(0, upper ? RoundingMode.FLOOR : RoundingMode.CEILING));
  }

  private Optional<Bound> tightest(boolean upper) {
    return bounds.stream()
        .filter(bound -> bound.upper() == upper)
        .reduce((a, b) -> b.allows(a.value()) ? a : b);
  }

  private boolean isInRange(BigDecimal number) {
    return bounds.stream().allMatch(bound -> bound.allows(number));
  }

  private static boolean isTame(BigDecimal number) {
    return number.precision() + Math.abs((long) number.scale()) <= MAX_DIGITS;
  }

  private static BigDecimal leastCommonMultiple(BigDecimal a, BigDecimal b) {
    int scale = Math.max(0, Math.max(a.scale(), b.scale()));
    BigInteger x = a.setScale(scale).unscaledValue();
    BigInteger y = b.setScale(scale).unscaledValue();
    BigDecimal multiple = new BigDecimal(x.divide(x.gcd(y)).multiply(y), scale);
    return Decimals.isInteger(multiple) ? new BigDecimal(multiple.toBigInteger()) : multiple;
  }
}
