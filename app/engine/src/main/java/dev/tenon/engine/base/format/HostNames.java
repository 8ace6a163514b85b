package dev.tenon.engine.base.format;

import dev.tenon.engine.base.limits.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a host name needs beyond its grammar: a length that DNS can carry, and IDNA2008 labels. */
final class HostNames {
  private static final int MAX_NAME = 253;
  private static final int MAX_LABEL = 63;
  private static final String ACE_PREFIX = "xn--";
  private static final Pattern DOTS = Pattern.compile("[.\\u3002\\uFF0E\\uFF61]");

  private HostNames() {}

  /** For a name that fits the RFC 1123 grammar. */
  static boolean isValidAscii(String name, Budget budget) {
    return name.length() <= MAX_NAME
        && (!name.contains("--") || isValidInternational(name, budget));
  }

  static boolean isValidInternational(String name, Budget budget) {
    if (name.codePointCount(0, name.length()) > MAX_NAME) {
      return false;
    }
    budget.spend(20L * name.length());
    List<String> labels = new ArrayList<>();
    int length = -1;
    for (String written : DOTS.split(name, -1)) {
      String ascii =
          isAscii(written)
              ? written.toLowerCase(Locale.ROOT)
              : ACE_PREFIX + Punycode.encode(written);
      String label = ascii.length() <= MAX_LABEL ? unicodeForm(ascii, budget) : null;
      if (label == null) {
        return false;
      }
      labels.add(label);
      length += ascii.length() + 1;
    }
    return length <= MAX_NAME && BidiRule.holds(labels);
  }

  /** The label as people read it, or null if it is not allowed. */
  private static @Nullable String unicodeForm(String ascii, Budget budget) {
    if (ascii.isEmpty() || ascii.startsWith("-") || ascii.endsWith("-")) {
      return null;
    }
    if (!ascii.startsWith(ACE_PREFIX)) {
      return ascii;
    }
    String encoded = ascii.substring(ACE_PREFIX.length());
    String label = Punycode.decode(encoded);
    boolean canonical = label != null && Punycode.encode(label).equals(encoded);
    return label != null && canonical && UnicodeLabels.isValid(label, budget) ? label : null;
  }

  private static boolean isAscii(String text) {
    return text.chars().allMatch(c -> c < 128);
  }
}
