package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Pattern;

/**
 * Rewrites inline flags, comments and Python's named groups as ECMA-262 that needs no flag. As in
 * Java, PCRE and Go, a flag holds to the end of its group. All else is left to the parser.
 */
public final class InlineFlags {
  private static final Pattern SIGN = Pattern.compile("\\(\\?[A-Za-z#-]");
  private static final Pattern FLAGS = Pattern.compile("[A-Za-z-]{1,20}[:)]");
  private static final Pattern NAME = Pattern.compile("\\?<[^=!]");
  private static final Pattern ANCHOR = Pattern.compile("[bBAZz]");
  private static final Pattern BACKREFERENCE = Pattern.compile("[1-9]|k<");
  private static final Pattern ASCII_ESCAPE = Pattern.compile("\\\\[wWdDbB]");

  private final String text;
  private final PatternText source;
  private final CharacterParser characters;
  private final Budget budget;
  private final Deque<String> outerFlags = new ArrayDeque<>();
  private final boolean hasAsciiEscape;
  private String flags = "";

  /** A sign may stand in a class or after a backslash, where it means nothing. */
  private boolean replaced;

  private InlineFlags(String text, Budget budget) {
    this.text = text;
    this.source = new PatternText(text);
    this.characters = new CharacterParser(source, budget);
    this.budget = budget;
    this.hasAsciiEscape = ASCII_ESCAPE.matcher(text).find();
  }

  /**
   * The pattern without them, which is the same text if it has none.
   *
   * @throws InvalidPatternException if it has some, and is malformed or cannot do without them
   */
  public static String expand(String text, Budget budget) {
    if (text.length() > PatternParser.MAX_LENGTH || !SIGN.matcher(text).find()) {
      return text;
    }
    budget.spend(100L * text.length());
    InlineFlags reader = new InlineFlags(text, budget);
    while (reader.source.peek() != PatternText.END) {
      reader.next();
    }
    return reader.replaced ? reader.source.spelling(false) : text;
  }

  private void next() {
    int start = source.offset();
    int c = source.take();
    switch (c) {
      case '(' -> group(start);
      case ')' -> flags = outerFlags.isEmpty() ? flags : outerFlags.pop();
      case '[' -> characterClass(start);
      case '\\' -> escape(start);
      case '.' -> replaceIf('s', start, "[\\s\\S]");
      case '^' -> replaceIf('m', start, "(?<![^\\n])");
      case '$' -> replaceIf('m', start, "(?![^\\n])");
      case ' ', '\t', '\n', '\r', '\f', '#' -> {
        if (has('x')) {
          while (c == '#' && source.peek() != '\n' && source.peek() != PatternText.END) {
            source.take();
          }
          remove(start);
        }
      }
      default -> inEitherCase(start, CodePoints.of(c));
    }
  }

  private void group(int start) {
    if (source.skip("?#")) {
      source.takeUntil(")");
      remove(start);
      return;
    }
    if (source.skip("?P=")) {
      refuseCaselessBackreference();
      replace(start, "\\k<" + source.takeUntil(")") + ">");
      return;
    }
    outerFlags.push(flags);
    if (source.skip("?P<")) {
      replace(start, "(?<" + source.takeUntil(">") + ">");
    } else if (source.continuesWith(NAME)) {
      source.takeUntil(">");
    } else if (source.skip("?") && source.continuesWith(FLAGS)) {
      setFlags();
      if (source.take() == ':') {
        replace(start, "(?:");
      } else {
        outerFlags.pop();
        remove(start);
      }
    }
  }

  private void setFlags() {
    boolean on = true;
    while (source.peek() != ':' && source.peek() != ')') {
      String flag = Character.toString(source.take());
      // "a" asks for what ECMA-262 does anyway, and so does "u" where no escape depends on it.
      if (on && flag.equals("-")) {
        on = false;
      } else if ("imsx".contains(flag) || (on && (hasAsciiEscape ? "a" : "au").contains(flag))) {
        flags = flags.replace(flag, "") + (on ? flag : "");
      } else {
        throw source.malformed("the inline flag " + flag + " is not supported here");
      }
    }
  }

  private void escape(int start) {
    if (source.continuesWith(BACKREFERENCE)) {
      refuseCaselessBackreference();
    } else if (source.continuesWith(ANCHOR)) {
      source.take();
    } else {
      inEitherCase(start, characters.escape());
    }
  }

  private void refuseCaselessBackreference() {
    if (has('i')) {
      throw source.malformed("a backreference cannot ignore case");
    }
  }

  private void inEitherCase(int start, CodePoints set) {
    CodePoints others = has('i') ? LetterCases.missingFrom(set, budget) : CodePoints.NONE;
    if (others.edgeCount() > 0) {
      replace(start, "[" + set.spelling() + others.spelling() + "]");
    }
  }

  /** The author's members stay as they are, after those that are added. */
  private void characterClass(int start) {
    boolean negated = source.peek() == '^';
    CodePoints set = characters.characterClass();
    CodePoints others =
        has('i')
            ? LetterCases.missingFrom(negated ? set.complement() : set, budget)
            : CodePoints.NONE;
    if (others.edgeCount() > 0) {
      int first = start + (negated ? 2 : 1);
      source.respell(start, first, text.substring(start, first) + others.spelling());
      if (text.charAt(first) == '-') {
        source.respell(first, first + 1, "\\-");
      }
    }
  }

  /** A digit that came next could join a backreference or an escape before it. */
  private void remove(int start) {
    boolean afterDigit = start > 0 && Character.isDigit(text.charAt(start - 1));
    replace(start, afterDigit && Character.isDigit(nextVisible()) ? "(?:)" : "");
  }

  private int nextVisible() {
    int at = source.offset();
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return PatternText.characterAt(text, at);
  }

  private void replaceIf(char flag, int start, String standard) {
    if (has(flag)) {
      replace(start, standard);
    }
  }

  private void replace(int start, String standard) {
    budget.spend(standard.length());
    source.respell(start, standard);
    replaced = true;
  }

  private boolean has(char flag) {
    return flags.indexOf(flag) >= 0;
  }
}
