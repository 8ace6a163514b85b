package dev.tenon.engine.pattern;

/** A position in a pattern's text, which is read as code points or, under Annex B, as UTF-16. */
final class Source {
  static final int END = -1;

  private final String text;
  private final boolean unicode;
  private int offset;

  Source(String text, boolean unicode) {
    this.text = text;
    this.unicode = unicode;
  }

  boolean unicode() {
    return unicode;
  }

  int offset() {
    return offset;
  }

  void moveTo(int offset) {
    this.offset = offset;
  }

  int peek() {
    return characterAt(text, offset, unicode);
  }

  /** The code point or UTF-16 unit at an offset, or {@link #END}. */
  static int characterAt(String text, int offset, boolean unicode) {
    if (offset == text.length()) {
      return END;
    }
    return unicode ? text.codePointAt(offset) : text.charAt(offset);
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

  /** Marks syntax that only Annex B allows. */
  void requireAnnexB(String cause) {
    if (unicode) {
      throw malformed(cause);
    }
  }

  InvalidPatternException malformed(String cause) {
    return new InvalidPatternException(cause, offset, true);
  }

  InvalidPatternException unsupported(String cause) {
    return new InvalidPatternException(cause, offset, false);
  }
}
