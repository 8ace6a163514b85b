package dev.tenon.engine.model.shape;

import dev.tenon.engine.model.schema.Bound;
import dev.tenon.engine.model.schema.Decimals;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The numbers that some bounds and divisors leave, in exact arithmetic. */
public final class NumberRange {
  /** Of two bounds on one side, the one that allows less comes first. */
  public static final Comparator<Bound> TIGHTEST_FIRST =
      Comparator.comparing((Bound bound) -> bound.upper() ? bound.value() : bound.value().negate())
          .thenComparing(bound -> !bound.exclusive());

  private static final int MAX_DIGITS = 400;

  private final @Nullable Bound lower;
  private final @Nullable Bound upper;
  private final List<BigDecimal> divisors = new ArrayList<>();
  private final @Nullable BigDecimal unit;

  /** The range of a term's own keywords and some further bounds, for numbers of these types. */
  public NumberRange(Term term, Types types, List<Bound> further) {
    List<Bound> bounds = new ArrayList<>(further);
    boolean fractions = types.hasFractions();
    for (Schema atom : term.atoms()) {
      Keywords keywords = atom.keywords();
      bounds.addAll(keywords.numbers().bounds());
      Optional.ofNullable(keywords.numbers().multipleOf()).ifPresent(divisors::add);
      fractions &= keywords.types().hasFractions();
    }
    if (!fractions) {
      divisors.add(0, BigDecimal.ONE);
    }
    this.lower = tightest(bounds, false).orElse(null);
    this.upper = tightest(bounds, true).orElse(null);
    this.unit =
        divisors.stream()
            .filter(NumberRange::isTame)
            .reduce(NumberRange::commonMultiple)
            .orElse(null);
  }

  public static Optional<Bound> tightest(List<Bound> bounds, boolean upper) {
    return bounds.stream().filter(bound -> bound.upper() == upper).min(TIGHTEST_FIRST);
  }

  /** Whether a number is short enough, written out, to be added, divided or rounded. */
  public static boolean isTame(BigDecimal number) {
    return number.precision() + Math.abs((long) number.scale()) <= MAX_DIGITS;
  }

  public Optional<Bound> bound(boolean isUpper) {
    return Optional.ofNullable(isUpper ? upper : lower);
  }

  /** A tame number that every allowed one is a multiple of, if there is one. */
  public @Nullable BigDecimal unit() {
    return unit;
  }

  public boolean isWithinBounds(BigDecimal number) {
    return (lower == null || lower.allows(number)) && (upper == null || upper.allows(number));
  }

  /** Whether every allowed number is sure to be a multiple of this one. */
  public boolean hasOnlyMultiplesOf(BigDecimal divisor) {
    return Stream.concat(divisors.stream(), Stream.ofNullable(unit))
        .anyMatch(each -> Decimals.isMultiple(each, divisor));
  }

  /** Whether it is proved that no number is left. */
  public boolean isEmpty() {
    return all(0).isPresent();
  }

  /** Every allowed number, if they are known and no more than so many. */
  public Optional<List<BigDecimal>> all(long most) {
    if (lower == null || upper == null) {
      return Optional.empty();
    }
    BigDecimal low = lower.value();
    BigDecimal high = upper.value();
    BigDecimal furthest = low.abs().max(high.abs());
    Stream<BigDecimal> candidates;
    if (low.compareTo(high) >= 0) {
      candidates = Stream.of(low);
    } else if (divisors.stream().anyMatch(divisor -> divisor.compareTo(furthest) > 0)) {
      candidates = Stream.of(BigDecimal.ZERO);
    } else if (unit != null && isTame(low) && isTame(high)) {
      // One more than is wanted shows that there are too many, however far the range goes.
      List<BigDecimal> multiples =
          Stream.iterate(multiple(low, unit, true, !lower.exclusive()), upper::allows, unit::add)
              .limit(most + 1)
              .toList();
      if (multiples.size() > most) {
        return Optional.empty();
      }
      candidates = multiples.stream();
    } else {
      return Optional.empty();
    }
    return Optional.of(candidates.filter(this::allows).toList())
        .filter(numbers -> numbers.size() <= most);
  }

  /** The multiple of a unit that is nearest to a mark on one side of it. Both must be tame. */
  public static BigDecimal multiple(
      BigDecimal mark, BigDecimal unit, boolean above, boolean orEqual) {
    BigDecimal near =
        mark.divide(unit, 0, above ? RoundingMode.CEILING : RoundingMode.FLOOR).multiply(unit);
    return orEqual || near.compareTo(mark) != 0 ? near : near.add(above ? unit : unit.negate());
  }

  private boolean allows(BigDecimal number) {
    return isWithinBounds(number)
        && divisors.stream().allMatch(divisor -> Decimals.isMultiple(number, divisor));
  }

  /** The least one, unless that grows too long: any multiple of both is a multiple of the first. */
  private static BigDecimal commonMultiple(BigDecimal first, BigDecimal second) {
    int scale = Math.max(0, Math.max(first.scale(), second.scale()));
    BigInteger one = first.setScale(scale).unscaledValue();
    BigInteger other = second.setScale(scale).unscaledValue();
    BigDecimal common = new BigDecimal(one.divide(one.gcd(other)).multiply(other), scale);
    if (!isTame(common)) {
      return first;
    }
    return Decimals.isInteger(common) ? new BigDecimal(common.toBigInteger()) : common;
  }
}
