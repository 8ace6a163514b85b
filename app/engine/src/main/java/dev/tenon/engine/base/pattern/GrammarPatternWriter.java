package dev.tenon.engine.base.pattern;

import static dev.tenon.engine.base.pattern.PatternNode.UNBOUNDED;
import static java.util.stream.Collectors.joining;

import dev.tenon.engine.base.pattern.PatternNode.Chars;
import dev.tenon.engine.base.pattern.PatternNode.Choice;
import dev.tenon.engine.base.pattern.PatternNode.Repeat;
import dev.tenon.engine.base.pattern.PatternNode.Sequence;
import java.util.List;

/**
 * Spells the tree of a {@link GrammarPattern}. Escapes stand only inside classes, and are those
 * that regular expressions and grammars share.
 */
enum GrammarPatternWriter {
  /** For a string's value. */
  VALUE,
  /** For its JSON text. A control character that has no short escape cannot be written there. */
  JSON_TEXT;

  private static final String ESCAPED = "\"\\\b\f\n\r\t";
  private static final String ESCAPE_LETTERS = "\"\\bfnrt";
  private static final String PLAIN_PUNCTUATION = " !#%&',-/:;<=>@`~";
  private static final CodePoints NEVER_BARE = CodePoints.ranges(0, 0x1F, '"', '"', '\\', '\\');
  private static final CodePoints SURROGATES = CodePoints.ranges(0xD800, 0xDFFF);

  /** Whether each class has a member that JSON text can hold. */
  static boolean canWrite(PatternNode node) {
    if (node instanceof Chars chars) {
      return bare(chars.set()).edgeCount() > 0 || !escapeLetters(chars.set()).isEmpty();
    }
    if (node instanceof Repeat repeat) {
      return canWrite(repeat.body());
    }
    return (node instanceof Choice choice ? choice.options() : ((Sequence) node).items())
        .stream().allMatch(GrammarPatternWriter::canWrite);
  }

  String write(PatternNode root) {
    return "^" + spell(root) + "$";
  }

  private String spell(PatternNode node) {
    if (node instanceof Sequence sequence) {
      return sequence.items().stream().map(this::spell).collect(joining());
    }
    if (node instanceof Choice choice) {
      return choice.options().stream().map(this::spell).collect(joining("|", "(", ")"));
    }
    if (node instanceof Repeat repeat) {
      String body = spell(repeat.body());
      boolean isUnit = repeat.body() instanceof Chars || repeat.body() instanceof Choice;
      return (isUnit ? body : "(" + body + ")") + count(repeat.min(), repeat.max());
    }
    CodePoints set = ((Chars) node).set();
    if (this == VALUE) {
      return set.complement().edgeCount() == 0 ? "[\\s\\S]" : character(set);
    }
    List<CodePoints> letters = escapeLetters(set);
    CodePoints bare = set.without(NEVER_BARE);
    if (letters.isEmpty()) {
      return character(bare);
    }
    return "("
        + (bare(set).edgeCount() == 0 ? "" : character(bare) + "|")
        + "[\\\\]"
        + character(CodePoints.union(letters))
        + ")";
  }

  private static String count(int min, int max) {
    if (max == UNBOUNDED) {
      return min == 0 ? "*" : min == 1 ? "+" : "{" + min + ",}";
    }
    return max == 1 ? "?" : min == max ? "{" + min + "}" : "{" + min + "," + max + "}";
  }

  private static CodePoints bare(CodePoints set) {
    return set.without(NEVER_BARE).without(SURROGATES);
  }

  private static List<CodePoints> escapeLetters(CodePoints set) {
    return ESCAPED
        .chars()
        .filter(set::contains)
        .mapToObj(c -> CodePoints.of(ESCAPE_LETTERS.charAt(ESCAPED.indexOf(c))))
        .toList();
  }

  private static String character(CodePoints set) {
    int only = set.only();
    if (CodePoints.WORD.contains(only) || PLAIN_PUNCTUATION.indexOf(only) >= 0) {
      return Character.toString(only);
    }
    CodePoints others = set.complement().without(SURROGATES);
    return set.contains(Character.MAX_CODE_POINT) && others.edgeCount() > 0
        ? "[^" + members(others) + "]"
        : "[" + members(set.without(SURROGATES)) + "]";
  }

  private static String members(CodePoints set) {
    // A hyphen reads best at the end, unless it lies inside a range.
    boolean hyphenLast = set.contains('-') && !(set.contains(',') && set.contains('.'));
    CodePoints ranges = hyphenLast ? set.without(CodePoints.of('-')) : set;
    StringBuilder text = new StringBuilder();
    for (int index = 0; index < ranges.edgeCount(); index += 2) {
      int first = ranges.edge(index);
      int last = ranges.edge(index + 1) - 1;
      text.append(member(first)).append(last > first + 1 ? "-" : "");
      text.append(last > first ? member(last) : "");
    }
    return text.append(hyphenLast ? "-" : "").toString();
  }

  private static String member(int c) {
    if (c == '\\' || c == '[' || c == ']') {
      return "\\" + (char) c;
    }
    return c >= ' ' && c <= '~' && c != '^' ? Character.toString(c) : CodePoints.escaped(c);
  }
}
