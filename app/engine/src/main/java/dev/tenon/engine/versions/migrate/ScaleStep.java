package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Changes a unit, in exact decimals. A null has no unit, and stays.
 *
 * @param decimals the places that the way up rounds to; null if it may not round
 */
record ScaleStep(
    String origin, StepPath path, BigDecimal factor, BigDecimal divisor, @Nullable Integer decimals)
    implements Step.AtPath {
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
    BigDecimal times = run.isForward() ? factor : divisor;
    BigDecimal over = run.isForward() ? divisor : factor;
    run.spend(cost((long) amount.precision() + factor.precision() + divisor.precision() - 1));
    if (decimals != null
        || !isShort(amount, run)
        || Math.abs(amount.scale()) > JsonReader.MAX_SCALE / 2) {
      // It may be rounded, or pass a limit when it is spelt anew on the way back.
      run.mayNotReturn();
    }
    // Digits and exponents are worked apart, so that no exponent is ever spelt out in zeros.
    BigDecimal product = digits(amount).multiply(digits(times));
    long shift = (long) amount.scale() + times.scale() - over.scale();
    BigDecimal result =
        (decimals != null && run.isForward()
                ? round(product, digits(over), decimals - shift, run)
                : divide(product, digits(over), spot, run))
            .stripTrailingZeros();
    return result.signum() == 0 ? Trees.number(BigDecimal.ZERO) : write(result, shift, spot, run);
  }

  /** The quotient of two whole numbers, to so many places. */
  private static BigDecimal round(
      BigDecimal left, BigDecimal right, long places, MigrationRun run) {
    if (places < -left.precision()) {
      return BigDecimal.ZERO;
    }
    // An exact quotient ends within four places for each digit of the divisor, and any other that
    // goes on for longer than this is over the limit on a number's length.
    long needed = Math.min(places, 5L * right.precision() + run.limits().numberLength());
    run.spend(cost(Math.abs(needed) + left.precision() + right.precision()));
    return left.divide(right, Math.toIntExact(needed), RoundingMode.HALF_UP);
  }

  private static BigDecimal digits(BigDecimal number) {
    return number.scaleByPowerOfTen(number.scale());
  }

  private static BigDecimal divide(
      BigDecimal left, BigDecimal right, ValueLocation spot, MigrationRun run) {
    try {
      return right.compareTo(BigDecimal.ONE) == 0 ? left : left.divide(right);
    } catch (ArithmeticException endless) {
      throw run.failure(
          spot,
          run.isForward()
              ? "dividing gives no exact decimal; state \"decimals\" to round"
              : "dividing by the factor gives no exact decimal");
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
  public Stream<MergedValues> merges() {
    return decimals == null
        ? Stream.empty()
        : Stream.of(new MergedValues(origin, PathOutcome.of(path.tokens()), null, false));
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    return pathOutcome.edited(path, PathOutcome.Outcome.REPLACED);
  }
}
