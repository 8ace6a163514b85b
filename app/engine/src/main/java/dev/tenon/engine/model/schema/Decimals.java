package dev.tenon.engine.model.schema;

import java.math.BigDecimal;
import java.math.BigInteger;

/** Exact questions about numbers, answered without ever expanding an exponent. */
public final class Decimals {
  private Decimals() {}

  public static boolean isInteger(BigDecimal number) {
    return number.scale() <= 0 || isMultiple(number, BigDecimal.ONE);
  }

  /** Whether the number is an integer times the positive divisor. */
  public static boolean isMultiple(BigDecimal number, BigDecimal divisor) {
    if (number.signum() == 0) {
      return true;
    }
    // The quotient is digits / unit * 10^shift.
    BigInteger digits = number.unscaledValue();
    BigInteger unit = divisor.unscaledValue();
    long shift = (long) divisor.scale() - number.scale();
    if (shift < 0) {
      return -shift < number.precision()
          && digits.remainder(unit.multiply(BigInteger.TEN.pow((int) -shift))).signum() == 0;
    }
    // Tens beyond the unit's count of twos and fives cannot change the answer.
    int tens = (int) Math.min(shift, unit.bitLength());
    return digits.multiply(BigInteger.TEN.pow(tens)).remainder(unit).signum() == 0;
  }
}
