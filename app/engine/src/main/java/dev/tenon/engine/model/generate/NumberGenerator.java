package dev.tenon.engine.model.generate;

import static dev.tenon.engine.model.shape.NumberRange.isTame;

import dev.tenon.engine.model.schema.Bound;
import dev.tenon.engine.model.schema.Decimals;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.NumberRange;
import dev.tenon.engine.model.shape.Term;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers that a term's own keywords allow, in exact arithmetic. */
public final class NumberGenerator {
  /** A step this many digits below a bound's first one is still told apart by a double. */
  private static final int DOUBLE_DIGITS = 15;

  private static final BigDecimal HALF = new BigDecimal("0.5");

  private final NumberRange range;
  private final @Nullable BigDecimal unit;

  public NumberGenerator(Term term, Types types) {
    this.range = new NumberRange(term, types, List.of());
    this.unit = range.unit();
  }

  /** The plainest number: one if that is allowed, or else the nearest to it. */
  BigDecimal plain() {
    BigDecimal one = unit == null ? BigDecimal.ONE : next(BigDecimal.ZERO, true, false);
    return Stream.of(Optional.of(one), whole(false), end(false), whole(true), end(true))
        .flatMap(Optional::stream)
        .filter(range::isWithinBounds)
        .min(
            Comparator.comparing((BigDecimal number) -> number.compareTo(one) != 0)
                .thenComparing(number -> !Decimals.isInteger(number))
                .thenComparing((BigDecimal number) -> number.abs()))
        .orElse(one);
  }

  /** The greatest or the least allowed number; where the end is open, one close to it. */
  public Optional<BigDecimal> end(boolean upper) {
    return range.bound(upper).map(bound -> next(bound.value(), !upper, !bound.exclusive()));
  }

  /** The first number past an end that breaks nothing else. */
  public Optional<BigDecimal> beyond(boolean upper) {
    return range.bound(upper).map(bound -> next(bound.value(), upper, bound.exclusive()));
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
    Stream.of(false, true)
        .flatMap(upper -> range.bound(upper).stream())
        .forEach(bound -> marks.add(bound.value()));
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
            signed ->
                Stream.iterate(start.add(signed), range::isWithinBounds, signed::add).limit(count));
  }

  /** The allowed number nearest to a mark on one side of it. */
  public BigDecimal next(BigDecimal mark, boolean above, boolean orEqual) {
    if (!isTame(mark) || (unit == null && orEqual)) {
      return mark;
    }
    if (unit != null) {
      return NumberRange.multiple(mark, unit, above, orEqual);
    }
    return above ? mark.add(fineStep(mark)) : mark.subtract(fineStep(mark));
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
        range
            .bound(true)
            .map(Bound::value)
            .filter(NumberRange::isTame)
            .flatMap(
                high ->
                    range
                        .bound(false)
                        .map(Bound::value)
                        .filter(NumberRange::isTame)
                        .map(high::subtract))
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
}
