package dev.tenon.engine.pattern;

import dev.tenon.engine.json.Budget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parses the parts of a pattern that stand for characters: escapes, classes and group names. */
final class CharacterParser {
  private static final int MAX_PROPERTY_EDGES = 400_000;

  private final Source source;
  private final boolean namedGroups;
  private final Budget budget;
  private int propertyEdges;
  private boolean escapesPlainLetter;

  CharacterParser(Source source, boolean namedGroups, Budget budget) {
    this.source = source;
    this.namedGroups = namedGroups;
    this.budget = budget;
  }

  boolean usesProperties() {
    return propertyEdges > 0;
  }

  boolean escapesPlainLetter() {
    return escapesPlainLetter;
  }

  /** What follows a backslash outside a class. */
  CodePoints escape() {
    CodePoints set = setEscape();
    return set != null ? set : CodePoints.of(characterEscape(false));
  }

  /** What follows an opening bracket. */
  CodePoints characterClass() {
    boolean negated = source.skip("^");
    List<CodePoints> members = new ArrayList<>();
    while (!source.skip("]")) {
      Member first = member();
      if (!source.skip("-")) {
        members.add(first.set());
      } else if (source.peek() == ']') {
        members.addAll(List.of(first.set(), CodePoints.of('-')));
      } else {
        members.addAll(range(first, member()));
      }
    }
    CodePoints union = CodePoints.union(members);
    return negated ? union.complement() : union;
  }

  /** What follows the opening angle bracket of a group's name. */
  String groupName() {
    StringBuilder name = new StringBuilder();
    while (!source.skip(">")) {
      int c = source.skip("\\u") ? unicodeEscape(true) : source.take();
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

  private List<CodePoints> range(Member first, Member last) {
    if (!first.single() || !last.single()) {
      source.requireAnnexB("a range must lie between two characters");
      return List.of(first.set(), CodePoints.of('-'), last.set());
    }
    if (first.set().edge(0) > last.set().edge(0)) {
      throw source.malformed("a range of characters is out of order");
    }
    return List.of(CodePoints.ranges(first.set().edge(0), last.set().edge(0)));
  }

  private Member member() {
    if (source.peek() == Source.END) {
      throw source.malformed("a character class is not closed");
    }
    if (!source.skip("\\")) {
      return new Member(CodePoints.of(source.take()), true);
    }
    CodePoints set = setEscape();
    return set != null
        ? new Member(set, false)
        : new Member(CodePoints.of(characterEscape(true)), true);
  }

  private @Nullable CodePoints setEscape() {
    int start = source.offset();
    int letter = source.take();
    CodePoints set =
        switch (letter) {
          case 'd', 'D' -> CodePoints.DIGIT;
          case 'w', 'W' -> CodePoints.WORD;
          case 's', 'S' -> CodePoints.SPACE;
          case 'p', 'P' -> source.unicode() && source.skip("{") ? property() : null;
          default -> null;
        };
    if (set == null) {
      source.moveTo(start);
      return null;
    }
    return Character.isUpperCase(letter) ? set.complement() : set;
  }

  private CodePoints property() {
    StringBuilder expression = new StringBuilder();
    while (!source.skip("}")) {
      expression.appendCodePoint(source.take());
    }
    CodePoints set = UnicodeProperties.named(expression.toString(), source);
    budget.spend(2L * set.edgeCount());
    propertyEdges += set.edgeCount();
    if (propertyEdges > MAX_PROPERTY_EDGES) {
      throw source.unsupported("the pattern has too many Unicode properties");
    }
    return set;
  }

  private int characterEscape(boolean inClass) {
    int start = source.offset();
    int c = source.take();
    int meaning =
        switch (c) {
          case 'f' -> '\f';
          case 'n' -> '\n';
          case 'r' -> '\r';
          case 't' -> '\t';
          case 'v' -> 0x0B;
          case 'b' -> '\b';
          case 'c' -> control(start, inClass);
          case 'x' -> source.number(16, 2, 2);
          case 'u' -> unicodeEscape(source.unicode());
          case '0', '1', '2', '3', '4', '5', '6', '7' -> octal(start, c);
          case '-' -> inClass ? c : -1;
          default -> "^$\\.*+?()[]{}|/".indexOf(c) >= 0 ? c : -1;
        };
    if (meaning >= 0) {
      return meaning;
    }
    if (source.unicode() || (c == 'k' && namedGroups)) {
      throw source.malformed("invalid escape");
    }
    escapesPlainLetter |= isAsciiLetter(c);
    return c;
  }

  private int control(int start, boolean inClass) {
    if (isAsciiLetter(source.peek())) {
      return source.take() % 32;
    }
    source.requireAnnexB("a control escape needs a letter");
    if (inClass && CodePoints.WORD.contains(source.peek())) {
      return source.take() % 32;
    }
    // The backslash stands for itself, and the c is read again.
    source.moveTo(start);
    escapesPlainLetter = true;
    return '\\';
  }

  private int octal(int start, int firstDigit) {
    if (firstDigit != '0' || CodePoints.DIGIT.contains(source.peek())) {
      source.requireAnnexB("octal escape");
    }
    source.moveTo(start);
    return source.number(8, 1, firstDigit <= '3' ? 3 : 2);
  }

  private int unicodeEscape(boolean wholeCodePoints) {
    if (wholeCodePoints && source.skip("{")) {
      int value = source.number(16, 1, Integer.MAX_VALUE);
      return source.skip("}") && value <= Character.MAX_CODE_POINT ? value : -1;
    }
    int unit = source.number(16, 4, 4);
    int after = source.offset();
    if (wholeCodePoints && Character.isHighSurrogate((char) unit) && source.skip("\\u")) {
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
