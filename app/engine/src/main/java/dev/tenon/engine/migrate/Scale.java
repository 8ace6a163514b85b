package dev.tenon.engine.migrate;

import dev.tenon.engine.json.JsonReader;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.math.BigDecimal;

/** Changes a unit, in exact decimals. A null has no unit, and stays. */
record Scale(String origin, Route path, BigDecimal factor) implements Step {
  /** Whole numbers up to this length are written out, and longer ones keep an exponent. */
  private static final int PLAIN_DIGITS = 40;

  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return path.change(root, spot, run, (value, at) -> scale(value, at, run));
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    return up(root, spot, run);
  }

  /** The work of arithmetic on so many digits. */
  static long cost(long digits) {
    return 10 + digits * digits / 16;
  }

  private JsonValue scale(JsonValue value, Spot spot, Run run) {
    if (Trees.isNull(value)) {
      return value;
    }
    if (!(value instanceof JsonNumber number)) {
      throw run.failure(spot, "must be a number");
    }
    BigDecimal amount = number.bigDecimalValue();
    run.spend(cost((long) amount.precision() + factor.precision()));
    // Digits and exponents are worked apart, so that no exponent is ever spelt out in zeros.
    BigDecimal left = digits(amount);
    BigDecimal right = digits(factor);
    BigDecimal result =
        (run.isUpward() ? left.multiply(right) : divide(left, right, spot, run))
            .stripTrailingZeros();
    long shift = (long) amount.scale() + (run.isUpward() ? factor.scale() : -(long) factor.scale());
    return result.signum() == 0 ? Trees.number(BigDecimal.ZERO) : write(result, shift, spot, run);
  }

  private static BigDecimal digits(BigDecimal number) {
    return number.scaleByPowerOfTen(number.scale());
  }

  private static BigDecimal divide(BigDecimal left, BigDecimal right, Spot spot, Run run) {
    try {
      return left.divide(right);
    } catch (ArithmeticException endless) {
      throw run.failure(spot, "dividing by the factor gives no exact decimal");
    }
  }

  private static JsonValue write(BigDecimal digits, long shift, Spot spot, Run run) {
    long scale = digits.scale() + shift;
    if (Math.abs(scale) > JsonReader.MAX_SCALE) {
      throw run.overLimit(spot, "give a number whose exponent is beyond ±" + JsonReader.MAX_SCALE);
    }
    int longest = run.limits().numberLength();
    BigDecimal result = digits.scaleByPowerOfTen((int) -shift);
    if (scale < 0 && result.precision() - scale <= Math.min(PLAIN_DIGITS, longest - 1)) {
      result = result.setScale(0);
    }
    if (result.toString().length() > longest) {
      throw run.overLimit(
          spot, "give a number longer than the limit of " + longest + " characters");
    }
    return Trees.number(result);
  }

  @Override
  public Fate follow(Fate fate) {
    return fate.edited(path, Fate.Outcome.REPLACED);
  }
}
