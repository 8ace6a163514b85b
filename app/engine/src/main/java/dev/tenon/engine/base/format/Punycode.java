package dev.tenon.engine.base.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * RFC 3492, for labels of at most 63 characters. The JDK offers it only behind IDNA2003, which
 * alters or refuses labels that IDNA2008 allows.
 */
final class Punycode {
  private static final String DIGITS = "abcdefghijklmnopqrstuvwxyz0123456789";
  private static final int BASE = 36;
  private static final int FIRST_BIAS = 72;
  private static final int FIRST_NON_ASCII = 128;

  private Punycode() {}

  static String encode(String label) {
    int[] codePoints = label.codePoints().toArray();
    StringBuilder out = new StringBuilder();
    label.chars().filter(c -> c < FIRST_NON_ASCII).forEach(out::appendCodePoint);
    int ascii = out.length();
    out.append(ascii > 0 ? "-" : "");
    int placed = ascii;
    int bias = FIRST_BIAS;
    int previous = FIRST_NON_ASCII;
    int delta = 0;
    int[] ascending =
        label.codePoints().filter(c -> c >= FIRST_NON_ASCII).sorted().distinct().toArray();
    for (int current : ascending) {
      delta += (current - previous) * (placed + 1);
      for (int c : codePoints) {
        if (c < current) {
          delta++;
        } else if (c == current) {
          writeNumber(delta, bias, out);
          bias = adapt(delta, placed + 1, placed == ascii);
          delta = 0;
          placed++;
        }
      }
      delta++;
      previous = current + 1;
    }
    return out.toString();
  }

  /** The label that lower-case ASCII text encodes, or null if there is none. */
  static @Nullable String decode(String text) {
    int hyphen = text.lastIndexOf('-');
    List<Integer> codePoints = new ArrayList<>();
    text.chars().limit(Math.max(hyphen, 0)).forEach(codePoints::add);
    int ascii = codePoints.size();
    int bias = FIRST_BIAS;
    long current = FIRST_NON_ASCII;
    long index = 0;
    int at = hyphen + 1;
    while (at < text.length()) {
      long delta = 0;
      long weight = 1;
      for (int k = BASE; ; k += BASE) {
        int digit = at < text.length() ? DIGITS.indexOf(text.charAt(at++)) : -1;
        delta += digit * weight;
        if (digit < 0 || delta > Integer.MAX_VALUE) {
          return null;
        }
        if (digit < threshold(k, bias)) {
          break;
        }
        weight *= BASE - threshold(k, bias);
      }
      int places = codePoints.size() + 1;
      bias = adapt((int) delta, places, codePoints.size() == ascii);
      current += (index + delta) / places;
      index = (index + delta) % places;
      if (current > Character.MAX_CODE_POINT) {
        return null;
      }
      codePoints.add((int) index++, (int) current);
    }
    return new String(codePoints.stream().mapToInt(c -> c).toArray(), 0, codePoints.size());
  }

  private static void writeNumber(int number, int bias, StringBuilder out) {
    int rest = number;
    for (int k = BASE; rest >= threshold(k, bias); k += BASE) {
      int threshold = threshold(k, bias);
      out.append(DIGITS.charAt(threshold + (rest - threshold) % (BASE - threshold)));
      rest = (rest - threshold) / (BASE - threshold);
    }
    out.append(DIGITS.charAt(rest));
  }

  private static int threshold(int k, int bias) {
    return Math.max(1, Math.min(26, k - bias));
  }

  /** The bias adaptation of section 6.1, with Punycode's parameters filled in. */
  private static int adapt(int delta, int places, boolean first) {
    int scaled = delta / (first ? 700 : 2);
    scaled += scaled / places;
    int k = 0;
    for (; scaled > 455; k += BASE) {
      scaled /= BASE - 1;
    }
    return k + BASE * scaled / (scaled + 38);
  }
}
