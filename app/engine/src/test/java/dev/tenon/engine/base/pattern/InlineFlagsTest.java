package dev.tenon.engine.base.pattern;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.engine.base.limits.Budget;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InlineFlagsTest {
  private final Budget budget = new Budget(Long.MAX_VALUE);

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          (?i)^[a-z0-9._-]+\\.io\\b   ; ^[A-Za-z0-9._-]+\\.[iI][oO]\\b
          (?i)[^-k]\\p{L}\\w          ; [^K\\-k]\\p{L}\\w
          (?iu)é                      ; [\\xE9\\xC9]
          (?i)(?<name>a)(?P<id>1)     ; (?<name>[aA])(?<id>1)
          (?P<q>a)(?#again)(?P=q)     ; (?<q>a)\\k<q>
          '(?x) (a) \\1 0 [ ] # zero' ; (a)\\1(?:)0[ ]
          (?s:.).                     ; (?:[\\s\\S]).
          """)
  void writesPlainEcma(String written, String plain) {
    assertEquals(plain, InlineFlags.expand(written, budget));
  }

  @Test
  void agreesWithJava() {
    Random random = new Random(1);
    for (int round = 0; round < 2_000; round++) {
      String written = pattern(random, 2);
      Pattern java = Pattern.compile(written, Pattern.UNICODE_CASE);
      EcmaPattern plain = EcmaPattern.compile(InlineFlags.expand(written, budget));
      for (int sample = 0; sample < 20; sample++) {
        StringBuilder text = new StringBuilder();
        random.ints(random.nextInt(4), 0, 9).forEach(at -> text.append("aAbBéÉ- \n".charAt(at)));
        // Java's anchors treat the very end, and a line break before it, in their own way.
        text.append("aB".charAt(random.nextInt(2)));
        assertEquals(
            java.matcher(text).find(),
            plain.find(text.toString(), budget),
            written + " on " + text);
      }
    }
  }

  private static String pattern(Random random, int depth) {
    List<String> parts =
        List.of("a B é . ^ $ | [^a] [-B]+ [a-b] \\x41 \\W (?i) (?-i) (?s) (?m) (?x)".split(" "));
    List<String> groups = List.of("(", "(?:", "(?i:", "(?-i:", "(?sm: ", "(?=");
    StringBuilder pattern = new StringBuilder();
    for (int count = 1 + random.nextInt(4); count > 0; count--) {
      pattern.append(
          depth > 0 && random.nextInt(4) == 0
              ? groups.get(random.nextInt(groups.size())) + pattern(random, depth - 1) + ")"
              : parts.get(random.nextInt(parts.size())));
    }
    return pattern.toString();
  }
}
