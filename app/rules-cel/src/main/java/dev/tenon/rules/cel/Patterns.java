package dev.tenon.rules.cel;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;

/** The RE2 patterns of one expression, which share a limit on their compiled size. */
final class Patterns {
  private static final int MAX_INSTRUCTIONS = 2_500;
  private static final int MAX_UNROLLED = 500_000;

  /** A counted repeat, with what precedes it if that may hold another repeat. */
  private static final Pattern REPEAT = Pattern.compile("(\\)|\\\\E)?\\{(?:\\d+,)?(\\d+),?\\}");

  private static final Pattern IGNORES_CASE = Pattern.compile("\\(\\?[a-zA-Z-]*i");
  private static final Pattern BEYOND_ASCII = Pattern.compile("[^\\x00-\\x7F]|\\\\[xpP]");

  private int instructions;

  Operation matcher(String source) {
    Pattern pattern = compile(source);
    int size = pattern.programSize();
    instructions += size;
    if (instructions > MAX_INSTRUCTIONS) {
      throw tooLarge();
    }
    return (in, run) -> {
      if (!(in[0] instanceof String text)) {
        return Values.FAILED;
      }
      run.spend(20 + 2 * (text.length() + 1L) * size);
      return pattern.matcher(text).find();
    };
  }

  int weight() {
    return 200 * instructions;
  }

  private static Pattern compile(String source) {
    if (unrolled(source) > MAX_UNROLLED) {
      throw tooLarge();
    }
    // RE2/J never finishes folding the case of letters that are newer than its tables.
    if (IGNORES_CASE.matcher(source).find() && BEYOND_ASCII.matcher(source).find()) {
      throw new IllegalArgumentException("a pattern that ignores case may name only ASCII");
    }
    try {
      return Pattern.compile(source);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
  }

  /** At least the length with every repeat written out, which RE2/J does without any limit. */
  private static double unrolled(String source) {
    double ofGroups = 1;
    double ofAtoms = 1;
    for (Matcher repeat = REPEAT.matcher(source); repeat.find(); ) {
      double count = Math.max(1, Double.parseDouble(repeat.group(2)));
      if (repeat.group(1) == null) {
        ofAtoms = Math.max(ofAtoms, count);
      } else {
        ofGroups *= count;
      }
    }
    return source.length() * ofAtoms * ofGroups;
  }

  private static IllegalArgumentException tooLarge() {
    return new IllegalArgumentException(
        "the patterns are too large once their repeats are written out; use size() for lengths");
  }
}
