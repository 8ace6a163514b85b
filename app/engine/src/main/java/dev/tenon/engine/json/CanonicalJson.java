package dev.tenon.engine.json;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Writes the canonical form of RFC 8785, so that a fingerprint survives any store that reorders
 * members or respells numbers. Unlike there, a number is never rounded to a double first.
 */
public final class CanonicalJson extends JsonBuffer {
  /** Up to this many keys, sorting by insertion is the quickest. */
  private static final int FEW = 24;

  @Override
  void object(FlatObject object) {
    int[] order = sorted(object);
    raw('{');
    for (int rank = 0; rank < order.length; rank++) {
      member(object, order[rank], rank == 0);
    }
    raw('}');
  }

  private static int[] sorted(FlatObject object) {
    if (object.size() > FEW) {
      return IntStream.range(0, object.size())
          .boxed()
          .sorted(Comparator.comparing(object::keyAt))
          .mapToInt(Integer::intValue)
          .toArray();
    }
    int[] order = new int[object.size()];
    for (int index = 1; index < order.length; index++) {
      String key = object.keyAt(index);
      int rank = index;
      for (; rank > 0 && object.keyAt(order[rank - 1]).compareTo(key) > 0; rank--) {
        order[rank] = order[rank - 1];
      }
      order[rank] = index;
    }
    return order;
  }

  /** ECMAScript's layout: no trailing zeros, and an exponent below 1e-6 and from 1e21. */
  @Override
  void number(BigDecimal number) {
    if (number.signum() == 0) {
      raw('0');
    } else if (isPlain(number)) {
      long digits = digits(number);
      int scale = number.scale();
      for (; scale > 0 && digits % 10 == 0; scale--) {
        digits /= 10;
      }
      plain(digits, scale);
    } else {
      raw(ascii((number.signum() < 0 ? "-" : "") + layout(number.abs())));
    }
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
