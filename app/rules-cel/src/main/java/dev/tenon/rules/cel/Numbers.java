package dev.tenon.rules.cel;

import static dev.tenon.rules.cel.Values.FAILED;

import dev.tenon.rules.cel.Values.Kind;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.Function;

/** Exact arithmetic, and conversions of numbers. */
final class Numbers {
  private Numbers() {}

  /** Two ints give an int, as in CEL: division truncates, and overflow fails. */
  static Object calculate(Object left, Object right, BinaryOperator<Fraction> operator, Run run) {
    if (Values.kind(left) != Kind.NUMBER || Values.kind(right) != Kind.NUMBER) {
      return FAILED;
    }
    Fraction first = Fraction.from(left);
    Fraction second = Fraction.from(right);
    run.spend(Fraction.cost(first.digits() + second.digits()));
    try {
      Fraction result = operator.apply(first, second);
      return left instanceof Long && right instanceof Long ? toInt(result) : result;
    } catch (ArithmeticException e) {
      return run.threw();
    }
  }

  static Object sum(List<?> items, Run run) {
    Object sum = Fraction.ZERO;
    for (int index = 0; sum != FAILED && index < items.size(); index++) {
      sum = calculate(sum, Values.of(items.get(index)), Fraction::plus, run);
    }
    return sum;
  }

  /** Converts a number, or a text that spells one. */
  static Object convert(Object value, Function<Fraction, Object> conversion, Run run) {
    try {
      if (value instanceof String text) {
        run.spend(Fraction.cost(text.length()));
        return convert(Fraction.of(new BigDecimal(text)), conversion, run);
      }
      if (Values.kind(value) != Kind.NUMBER) {
        return FAILED;
      }
      Fraction number = Fraction.from(value);
      run.spend(4 * Fraction.cost(number.digits()));
      return conversion.apply(number);
    } catch (ArithmeticException | NumberFormatException e) {
      return run.threw();
    }
  }

  static Object toInt(Fraction number) {
    return number.truncated().longValueExact();
  }

  /** Fails where {@link #toInt} would truncate. */
  static Object toWhole(Fraction number) {
    return number.decimal().longValueExact();
  }

  static Object toText(Fraction number) {
    return number.decimal().stripTrailingZeros().toPlainString();
  }
}
