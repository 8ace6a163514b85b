package dev.tenon.engine.base.json;

import jakarta.json.JsonValue;
import java.math.BigDecimal;

/**
 * Writes the canonical form of RFC 8785, so that a fingerprint survives any store that reorders
 * members or respells numbers. Unlike there, a number is never rounded to a double first.
 */
public final class CanonicalJson {
  private CanonicalJson() {}

  public static byte[] bytes(JsonValue value) {
    return JsonWriter.generate(value, true);
  }

  /** ECMAScript's layout: no trailing zeros, and an exponent below 1e-6 and from 1e21. */
  static String number(BigDecimal number) {
    return number.signum() == 0 ? "0" : (number.signum() < 0 ? "-" : "") + layout(number.abs());
  }

  private static String layout(BigDecimal positive) {
    String all = positive.scaleByPowerOfTen(positive.scale()).toString();
    long point = (long) all.length() - positive.scale();
    int count = all.length();
    while (all.charAt(count - 1) == '0') {
      count--;
    }
    String digits = all.substring(0, count);
    if (point > 21 || point <= -6) {
      String fraction = count > 1 ? "." + digits.substring(1) : "";
      return digits.charAt(0) + fraction + (point > 0 ? "e+" : "e") + (point - 1);
    }
    if (point <= 0) {
      return "0." + "0".repeat((int) -point) + digits;
    }
    return point >= count
        ? digits + "0".repeat((int) point - count)
        : digits.substring(0, (int) point) + '.' + digits.substring((int) point);
  }
}
