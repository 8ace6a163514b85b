package dev.tenon.engine.base.pattern;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.spi.RegexFeature;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * An ECMA-262 pattern, read with the Unicode flag. It may have been written with the spellings of
 * Annex B, Python, Java, Ruby or POSIX. Thread-safe.
 */
public final class EcmaPattern {
  /** How many steps writing out counted repeats may add before backtracking is the better way. */
  private static final int MAX_EXPANSION = 20_000;

  private final String written;
  private final ParsedPattern syntax;
  private final boolean linear;
  private final long weight;

  // Built on first use, since many patterns are never run. A race only builds it twice.
  private volatile @Nullable Matcher matcher;

  private EcmaPattern(String source) {
    this.written = source;
    syntax = PatternParser.parse(source, new Budget(Long.MAX_VALUE));
    long size = syntax.root().expandedSize();
    linear = syntax.regular() && size <= MAX_EXPANSION + 3L * source.length();
    long tree = 512 + 80L * source.length() + 12L * syntax.edges();
    weight = tree + (linear ? Automaton.weight(size) : 64L * source.length());
  }

  /**
   * Reads a pattern, in time that follows its length.
   *
   * @throws InvalidPatternException if it is malformed, or too long or deep to run
   */
  public static EcmaPattern compile(String source) {
    return new EcmaPattern(source);
  }

  /**
   * Whether a text is a pattern. One with another dialect's anchor, such as {@code \Z}, is not:
   * JavaScript would read a letter there.
   *
   * @throws TenonException if a limit keeps the text from being read to its end
   */
  public static boolean isWellFormed(String text, Budget budget) {
    try {
      return !PatternParser.parse(text, budget).hasForeignAnchor();
    } catch (InvalidPatternException e) {
      if (e.malformed()) {
        return false;
      }
      throw new TenonException(
          Code.LIMIT_EXCEEDED, "a regular expression cannot be checked: " + e.getMessage());
    }
  }

  /**
   * Whether the pattern matches anywhere in the text.
   *
   * @throws TenonException if the budget or the room for backtracking runs out
   */
  public boolean find(String text, Budget budget) {
    Matcher built = matcher;
    if (built == null) {
      built = linear ? new Automaton(syntax, budget) : new BacktrackingProgram(syntax);
      matcher = built;
    }
    return built.find(text, budget);
  }

  PatternNode root() {
    return syntax.root();
  }

  /** Its text as valid ECMA-262. */
  public String source() {
    return syntax.standard();
  }

  /** That text without the spellings that only ECMA-262 knows, as far as there are others. */
  public String portable() {
    return syntax.portable();
  }

  /** Its text as the author gave it. */
  public String written() {
    return written;
  }

  public boolean isRespelt() {
    return !written.equals(source());
  }

  public Set<RegexFeature> features() {
    return syntax.features();
  }

  /** An estimate of the most bytes that this pattern comes to retain, however it is used. */
  public long weight() {
    return weight;
  }
}
