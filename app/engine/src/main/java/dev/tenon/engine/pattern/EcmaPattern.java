package dev.tenon.engine.pattern;

import dev.tenon.engine.json.Budget;
import dev.tenon.spi.RegexFeature;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** A compiled pattern. For now it has the JDK's dialect and reports no features. */
public final class EcmaPattern {
  private final Pattern pattern;

  private EcmaPattern(Pattern pattern) {
    this.pattern = pattern;
  }

  public static EcmaPattern compile(String source) {
    try {
      return new EcmaPattern(Pattern.compile(source));
    } catch (PatternSyntaxException e) {
      throw new InvalidPatternException(e.getDescription(), e.getIndex());
    }
  }

  public boolean find(String text, Budget budget) {
    budget.spend(1L + text.length());
    return pattern.matcher(text).find();
  }

  public String source() {
    return pattern.pattern();
  }

  public Set<RegexFeature> features() {
    return Set.of();
  }

  public long weight() {
    return 64L * source().length();
  }
}
