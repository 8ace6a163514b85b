package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses the parts of a pattern that stand for characters: escapes, classes and group names. */
final class CharacterParser {
  private static final int MAX_PROPERTY_EDGES = 400_000;
  private static final Pattern POSIX_CLASS = Pattern.compile("\\[:\\^?[A-Za-z]{1,20}:]");

  /**
   * In ECMA-262 the first bracket would close the class, and leave the second without a partner.
   */
  private static final Pattern LEADING_BRACKET = Pattern.compile("](?:[^\\\\\\[\\]]|\\\\.)*+]");

  private static final Pattern INTERSECTION = Pattern.compile("&&\\[(?:[^\\\\\\[\\]]|\\\\.)++]]");

  /** Java's and Ruby's class in a class, and POSIX's {@code [=a=]} and {@code [.a.]}. */
  private static final Pattern NESTED_CLASS =
      Pattern.compile(
          "\\[(?:\\^?(?:\\w-\\w|\\\\[dswDSW])++|=\\w++=|\\.\\w++\\.)](?:[^\\\\\\[\\]]|\\\\.)*+]");

  private final PatternText source;
  private final Budget budget;
  private int propertyEdges;

  CharacterParser(PatternText source, Budget budget) {
    this.source = source;
    this.budget = budget;
  }

  boolean usesProperties() {
    return propertyEdges > 0;
  }

  /** What follows a backslash outside a class. */
  CodePoints escape() {
    CodePoints set = setEscape(false);
    return set != null ? set : CodePoints.of(characterEscape(false));
  }

  /** What follows an opening bracket. */
  CodePoints characterClass() {
    int start = source.offset() - 1;
    boolean negated = source.skip("^");
    if (!source.continuesWith(LEADING_BRACKET) && source.skip("]")) {
      source.simplify(start, negated ? "[\\s\\S]" : "[^\\s\\S]");
      return negated ? CodePoints.ANY : CodePoints.ANY.complement();
    }
    List<CodePoints> members = new ArrayList<>();
    List<Integer> hyphens = new ArrayList<>();
    boolean hasFalseRange = false;
    do {
      Member first = member(hyphens);
      int hyphen = source.offset();
      if (!source.skip("-")) {
        members.add(first.set());
      } else if (source.peek() == ']') {
        members.addAll(List.of(first.set(), CodePoints.of('-')));
      } else {
        Member last = member(hyphens);
        if (first.single() && last.single()) {
          members.add(range(first.set().only(), last.set().only()));
        } else {
          members.addAll(List.of(first.set(), CodePoints.of('-'), last.set()));
          hyphens.add(hyphen);
          hasFalseRange = true;
        }
      }
    } while (!source.skip("]"));
    if (hasFalseRange) {
      // Once one hyphen is escaped, a later one could join its neighbours into a range.
      hyphens.forEach(at -> source.respell(at, at + 1, "\\-"));
    }
    CodePoints union = CodePoints.union(members);
    return negated ? union.complement() : union;
  }

  /** What follows the opening angle bracket of a group's name. */
  String groupName() {
    StringBuilder name = new StringBuilder();
    while (!source.skip(">")) {
      int c = source.skip("\\u") ? unicodeEscape() : source.take();
      if (c < 0) {
        throw source.malformed("invalid escape in a group name");
      }
      name.appendCodePoint(c);
    }
    int[] letters = name.codePoints().toArray();
    boolean valid = letters.length > 0;
    for (int i = 0; valid && i < letters.length; i++) {
      int c = letters[i];
      valid =
          c == '$'
              || c == '_'
              || (i > 0 && (c == 0x200C || c == 0x200D))
              || UnicodeProperties.named(i == 0 ? "ID_Start" : "ID_Continue", source).contains(c);
    }
    if (!valid) {
      throw source.malformed("invalid group name");
    }
    return name.toString();
  }

  private CodePoints range(int first, int last) {
    if (first > last) {
      throw source.malformed("a range of characters is out of order");
    }
    return CodePoints.ranges(first, last);
  }

  /** Notes the place of a member that is a bare hyphen. */
  private Member member(List<Integer> hyphens) {
    int start = source.offset();
    if (source.peek() == PatternText.END) {
      throw source.malformed("a character class is not closed");
    }
    if (source.peek() == '[' && source.continuesWith(POSIX_CLASS)) {
      return new Member(posixClass(), false);
    }
    if (source.peek() == '[' && source.continuesWith(NESTED_CLASS)) {
      throw source.malformed("a class inside a class is not supported");
    }
    if (source.peek() == '&' && source.continuesWith(INTERSECTION)) {
      throw source.malformed("the intersection of classes with && is not supported");
    }
    int c = source.take();
    if (c == '\\') {
      CodePoints set = setEscape(true);
      return set != null
          ? new Member(set, false)
          : new Member(CodePoints.of(characterEscape(true)), true);
    }
    if (c == ']') {
      source.respell(start, "\\]");
    } else if (c == '-') {
      hyphens.add(start);
    }
    return new Member(CodePoints.of(c), true);
  }

  private CodePoints posixClass() {
    int start = source.offset();
    source.skip("[:");
    boolean negated = source.skip("^");
    String name = source.takeUntil(":]");
    CodePoints named = PosixClasses.named(name);
    if (named == null) {
      throw new InvalidPatternException("there is no class [:" + name + ":]", start, true);
    }
    CodePoints set = negated ? named.complement() : named;
    source.respell(start, set.spelling());
    return set;
  }

  private @Nullable CodePoints setEscape(boolean inClass) {
    int start = source.offset();
    int letter = source.take();
    CodePoints set =
        switch (letter) {
          case 'd', 'D' -> CodePoints.DIGIT;
          case 'w', 'W' -> CodePoints.WORD;
          case 's', 'S' -> CodePoints.SPACE;
          case 'p', 'P' -> property(start - 1, letter == 'P', inClass);
          default -> null;
        };
    if (set == null) {
      source.moveTo(start);
      return null;
    }
    return Character.isUpperCase(letter) ? set.complement() : set;
  }

  /** The set that the property has, whether or not the escape negates it. */
  private @Nullable CodePoints property(int start, boolean negated, boolean inClass) {
    boolean braced = source.skip("{");
    if (!braced && "CLMNPSZ".indexOf(source.peek()) < 0) {
      return null;
    }
    String written = braced ? source.takeUntil("}") : Character.toString(source.take());
    String standard = UnicodeProperties.standardName(written);
    CodePoints posix = standard == null ? PosixClasses.named(written) : null;
    if (posix != null) {
      source.respell(
          start,
          inClass
              ? (negated ? posix.complement() : posix).spelling()
              : (negated ? "[^" : "[") + posix.spelling() + "]");
      return posix;
    }
    if (standard != null && !(braced && standard.equals(written))) {
      source.respell(start, (negated ? "\\P{" : "\\p{") + standard + "}");
    }
    CodePoints set = UnicodeProperties.named(standard == null ? written : standard, source);
    budget.spend(2L * set.edgeCount());
    propertyEdges += set.edgeCount();
    if (propertyEdges > MAX_PROPERTY_EDGES) {
      throw source.unsupported("the pattern has too many Unicode properties");
    }
    return set;
  }

  private int characterEscape(boolean inClass) {
    int start = source.offset() - 1;
    int c = source.take();
    int meaning =
        switch (c) {
          case 'f' -> '\f';
          case 'n' -> '\n';
          case 'r' -> '\r';
          case 't' -> '\t';
          case 'v' -> 0x0B;
          case 'b' -> '\b';
          case 'c' -> isAsciiLetter(source.peek()) ? simplified(start, source.take() % 32) : -1;
          case 'x' ->
              source.peek() == '{' ? respelt(start, unicodeEscape()) : source.number(16, 2, 2);
          case 'u' -> portableUnicodeEscape(start);
          case '0', '1', '2', '3', '4', '5', '6', '7' -> octal(start, c);
          case '-' -> inClass ? c : -1;
          default -> "^$\\.*+?()[]{}|/".indexOf(c) >= 0 ? c : -1;
        };
    if (meaning >= 0) {
      return meaning;
    }
    if (isAsciiLetter(c)) {
      // Dialects give these letters different meanings, and none of them is the bare letter.
      throw new InvalidPatternException(
          "the escape \\" + (char) c + " has no meaning here", start, true);
    }
    // A bare digit could join a backreference before it.
    source.respell(start, c == '8' || c == '9' ? "\\x3" + (char) c : Character.toString(c));
    return c;
  }

  private int octal(int start, int firstDigit) {
    source.moveTo(start + 1);
    if (firstDigit == '0' && source.number(10, 2, 2) < 0) {
      return source.number(8, 1, 1);
    }
    source.moveTo(start + 1);
    return respelt(start, source.number(8, 1, firstDigit <= '3' ? 3 : 2));
  }

  private int respelt(int start, int c) {
    if (c >= 0) {
      source.respell(start, CodePoints.escaped(c));
    }
    return c;
  }

  private int simplified(int start, int c) {
    source.simplify(start, CodePoints.escaped(c));
    return c;
  }

  /** Other dialects know only the escape with four digits. */
  private int portableUnicodeEscape(int start) {
    boolean braced = source.peek() == '{';
    int c = unicodeEscape();
    return c >= 0 && (braced || !Character.isBmpCodePoint(c)) ? simplified(start, c) : c;
  }

  private int unicodeEscape() {
    if (source.skip("{")) {
      int value = source.number(16, 1, Integer.MAX_VALUE);
      return source.skip("}") && value <= Character.MAX_CODE_POINT ? value : -1;
    }
    int unit = source.number(16, 4, 4);
    int after = source.offset();
    if (Character.isHighSurrogate((char) unit) && source.skip("\\u")) {
      int low = source.number(16, 4, 4);
      if (Character.isLowSurrogate((char) low)) {
        return Character.toCodePoint((char) unit, (char) low);
      }
      source.moveTo(after);
    }
    return unit;
  }

  private static boolean isAsciiLetter(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  /** Part of a class. Only one that is written as a single character may bound a range. */
  private record Member(CodePoints set, boolean single) {}
}
