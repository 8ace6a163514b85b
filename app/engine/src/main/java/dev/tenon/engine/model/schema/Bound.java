package dev.tenon.engine.model.schema;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** One end of a numeric range. */
public record Bound(BigDecimal value, boolean upper, boolean exclusive) {
  private static final BigDecimal MAX_SAFE_INTEGER = BigDecimal.valueOf((1L << 53) - 1);
  private static final List<BigDecimal> ENDS_OF_32_BITS =
      Stream.of((1L << 31) - 1, 1L << 31, (1L << 32) - 1).map(BigDecimal::valueOf).toList();

  /** Its keyword in Draft 2020-12. */
  public String keyword() {
    if (exclusive) {
      return upper ? "exclusiveMaximum" : "exclusiveMinimum";
    }
    return upper ? "maximum" : "minimum";
  }

  public boolean allows(BigDecimal number) {
    return allows(number.compareTo(value));
  }

  /** Whether it allows a number that compares so to its value. */
  public boolean allows(int comparison) {
    return comparison == 0 ? !exclusive : (comparison < 0) == upper;
  }

  /** Whether it lies where doubles stop counting, which no answer nears unless it is told to. */
  public boolean isRemote() {
    return outward().compareTo(MAX_SAFE_INTEGER) >= 0;
  }

  /** Whether it is remote or the end of a 32-bit integer, as generators state for every number. */
  public boolean isBoilerplate() {
    return isRemote() || ENDS_OF_32_BITS.stream().anyMatch(end -> end.compareTo(outward()) == 0);
  }

  private BigDecimal outward() {
    return upper ? value : value.negate();
  }

  /** The bound in words, such as "at most 50". */
  public String phrase() {
    if (exclusive) {
      return (upper ? "less than " : "greater than ") + value;
    }
    return (upper ? "at most " : "at least ") + value;
  }
}
