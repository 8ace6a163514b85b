package dev.tenon.rules.cel;

import static java.math.BigDecimal.ONE;

import java.math.BigDecimal;

/**
 * What stands in for CEL's double: a number that is never rounded, not even by division.
 *
 * @param bottom positive, and one unless a division made it
 */
record Fraction(BigDecimal top, BigDecimal bottom) {
  static final Fraction ZERO = of(BigDecimal.ZERO);

  static Fraction of(BigDecimal value) {
    return new Fraction(value, ONE);
  }

  /** An int or a fraction, as a fraction. */
  static Fraction from(Object number) {
    return number instanceof Long whole ? of(BigDecimal.valueOf(whole)) : (Fraction) number;
  }

  Fraction plus(Fraction other) {
    return new Fraction(
        top.multiply(other.bottom).add(other.top.multiply(bottom)), bottom.multiply(other.bottom));
  }

  Fraction minus(Fraction other) {
    return plus(new Fraction(other.top.negate(), other.bottom));
  }

  Fraction times(Fraction other) {
    return new Fraction(top.multiply(other.top), bottom.multiply(other.bottom));
  }

  Fraction over(Fraction other) {
    if (other.top.signum() == 0) {
      throw new ArithmeticException("division by zero");
    }
    BigDecimal sign = BigDecimal.valueOf(other.top.signum());
    return times(new Fraction(other.bottom.multiply(sign), other.top.abs()));
  }

  Fraction remainder(Fraction other) {
    return minus(of(over(other).truncated()).times(other));
  }

  BigDecimal truncated() {
    return top.divideToIntegralValue(bottom);
  }

  /** Throws {@link ArithmeticException} for a third, say. */
  BigDecimal decimal() {
    return top.divide(bottom);
  }

  int compare(Fraction other, Run run) {
    if (bottom.compareTo(ONE) == 0 && other.bottom.compareTo(ONE) == 0) {
      // Exponents are compared first, so only digits that are written out cost anything.
      run.spend(cost(precision() + other.precision()) / 10);
      return top.compareTo(other.top);
    }
    run.spend(cost(digits() + other.digits()));
    return top.multiply(other.bottom).compareTo(other.top.multiply(bottom));
  }

  private long precision() {
    return (long) top.precision() + bottom.precision();
  }

  /** How long this is without exponents, as a sum would have to write it. */
  long digits() {
    return precision() + Math.abs((long) top.scale()) + Math.abs((long) bottom.scale());
  }

  /** The steps that arithmetic on so many digits may take. */
  static long cost(long digits) {
    long bounded = Math.min(digits, Integer.MAX_VALUE);
    return 20 + bounded + bounded * bounded / 20;
  }
}
