package dev.tenon.engine.base.pattern;

import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A position in a pattern's text, and the parts of that text that are better spelt otherwise. */
final class PatternText {
  static final int END = -1;

  /** What {@link #respell} and {@link #simplify} were told, up to this offset. */
  private record Replacement(int end, String text, boolean needed) {}

  private final String text;
  private final NavigableMap<Integer, Replacement> replacements = new TreeMap<>();
  private int offset;

  PatternText(String text) {
    this.text = text;
  }

  int offset() {
    return offset;
  }

  void moveTo(int offset) {
    this.offset = offset;
  }

  int peek() {
    return characterAt(text, offset);
  }

  /** The code point at an offset, or {@link #END}. */
  static int characterAt(String text, int offset) {
    return offset == text.length() ? END : text.codePointAt(offset);
  }

  /** Takes the next character, which must be there. */
  int take() {
    int c = peek();
    if (c == END) {
      throw malformed("the pattern ends too early");
    }
    offset += Character.charCount(c);
    return c;
  }

  boolean skip(String expected) {
    boolean found = text.startsWith(expected, offset);
    offset += found ? expected.length() : 0;
    return found;
  }

  boolean continuesWith(Pattern expected) {
    return expected.matcher(text).region(offset, text.length()).lookingAt();
  }

  /** Takes everything up to and including the closer, and gives what came before it. */
  String takeUntil(String closer) {
    int start = offset;
    while (!skip(closer)) {
      take();
    }
    return text.substring(start, offset - closer.length());
  }

  /**
   * Takes a number of the given count of digits, capped at the largest int. With too few digits it
   * takes nothing and returns -1.
   */
  int number(int radix, int fewestDigits, int mostDigits) {
    int start = offset;
    long value = 0;
    while (offset - start < mostDigits && peek() < 128 && Character.digit(peek(), radix) >= 0) {
      value = Math.min(value * radix + Character.digit(take(), radix), Integer.MAX_VALUE);
    }
    if (offset - start < fewestDigits) {
      offset = start;
      return -1;
    }
    return (int) value;
  }

  int decimal() {
    return number(10, 1, Integer.MAX_VALUE);
  }

  /**
   * Gives the ECMA-262 spelling of what was just read, which is not valid with the Unicode flag.
   */
  void respell(int start, String standard) {
    respell(start, offset, standard);
  }

  void respell(int start, int end, String standard) {
    replacements.put(start, new Replacement(end, standard, true));
  }

  /** Gives a spelling that other dialects know too, for valid ECMA-262 that was just read. */
  void simplify(int start, String portable) {
    simplify(start, offset, portable);
  }

  void simplify(int start, int end, String portable) {
    replacements.put(start, new Replacement(end, portable, false));
  }

  /** The text as valid ECMA-262 and, if asked, with the simpler spellings too. */
  String spelling(boolean portable) {
    if (replacements.isEmpty()) {
      return text;
    }
    StringBuilder spelt = new StringBuilder();
    int copied = 0;
    for (var each : replacements.entrySet()) {
      if (portable || each.getValue().needed) {
        String next = each.getValue().text;
        // After \0, a digit would be read as part of that escape.
        boolean joins = text.startsWith("\\0", each.getKey() - 2) && next.matches("\\d.*");
        spelt.append(text, copied, each.getKey()).append(joins ? "\\x3" : "").append(next);
        copied = each.getValue().end;
      }
    }
    return spelt.append(text, copied, text.length()).toString();
  }

  InvalidPatternException malformed(String cause) {
    return new InvalidPatternException(cause, offset, true);
  }

  InvalidPatternException unsupported(String cause) {
    return new InvalidPatternException(cause, offset, false);
  }
}
