package dev.tenon.engine.model.schema;

import java.math.BigDecimal;

/** One end of a numeric range. */
public record Bound(BigDecimal value, boolean upper, boolean exclusive) {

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

  /** The bound in words, such as "at most 50". */
  public String phrase() {
    if (exclusive) {
      return (upper ? "less than " : "greater than ") + value;
    }
    return (upper ? "at most " : "at least ") + value;
  }
}
