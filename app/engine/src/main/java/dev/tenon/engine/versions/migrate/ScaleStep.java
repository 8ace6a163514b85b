package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.math.BigDecimal;

/** Changes a unit, in exact decimals. A null has no unit, and stays. */
record ScaleStep(String origin, StepPath path, BigDecimal factor) implements Step.AtPath {
  /** Whole numbers up to this length are written out, and longer ones keep an exponent. */
  private static final int PLAIN_DIGITS = 40;

  /** The most that a sign, a point, and leading zeros or an exponent add to a number's digits. */
  private static final int NOTATION = 16;

  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.change(root, spot, run, (value, at) -> scale(value, at, run));
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return up(root, spot, run);
  }

  /** The work of arithmetic on so many digits. */
  static long cost(long digits) {
    return 10 + digits * digits / 16;
  }

  private JsonValue scale(JsonValue value, ValueLocation spot, MigrationRun run) {
    if (Trees.isNull(value)) {
      return value;
    }
    if (!(value instanceof JsonNumber number)) {
      throw run.failure(spot, "must be a number");
    }
    BigDecimal amount = number.bigDecimalValue();
    run.spend(cost((long) amount.precision() + factor.precision()));
    if (!isShort(amount, run) || Math.abs(amount.scale()) > JsonReader.MAX_SCALE / 2) {
      // Spelt anew on the way back, it may pass a limit.
      run.mayNotReturn();
    }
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

  private static BigDecimal divide(
      BigDecimal left, BigDecimal right, ValueLocation spot, MigrationRun run) {
    try {
      return left.divide(right);
    } catch (ArithmeticException endless) {
      throw run.failure(spot, "dividing by the factor gives no exact decimal");
    }
  }

  private static JsonValue write(
      BigDecimal digits, long shift, ValueLocation spot, MigrationRun run) {
    long scale = digits.scale() + shift;
    if (Math.abs(scale) > JsonReader.MAX_SCALE) {
      throw run.overLimit(spot, "give a number whose exponent is beyond ±" + JsonReader.MAX_SCALE);
    }
    int longest = run.limits().numberLength();
    BigDecimal result = digits.scaleByPowerOfTen((int) -shift);
    if (scale < 0 && result.precision() - scale <= Math.min(PLAIN_DIGITS, longest - 1)) {
      result = result.setScale(0);
    }
    if (!isShort(result, run) && result.toString().length() > longest) {
      throw run.overLimit(
          spot, "give a number longer than the limit of " + longest + " characters");
    }
    run.grows((long) result.precision() + NOTATION);
    return Trees.number(result);
  }

  private static boolean isShort(BigDecimal number, MigrationRun run) {
    return (long) number.precision() + NOTATION <= run.limits().numberLength();
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    return pathOutcome.edited(path, PathOutcome.Outcome.REPLACED);
  }
}
