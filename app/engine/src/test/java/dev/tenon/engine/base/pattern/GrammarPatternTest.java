package dev.tenon.engine.base.pattern;

import static dev.tenon.engine.base.pattern.PatternNode.UNBOUNDED;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.engine.base.format.Format;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GrammarPatternTest {
  private static final List<String> ATOMS =
      List.of(
          "a",
          "b",
          "1",
          "-",
          "é",
          "😀",
          "\"",
          ".",
          "\\.",
          "\\\\",
          "\\n",
          "\\/",
          "\\d",
          "\\w",
          "\\s",
          "\\S",
          "\\p{L}",
          "[^a]",
          "[a\\-\\]^]",
          "[\"\\t]",
          "[^]",
          "()");
  private static final List<String> CONDITIONS =
      List.of("^", "$", "\\b", "(?=a)", "(?!b)", "(?<=1)");
  private static final List<String> COUNTS =
      List.of("", "", "", "?", "*", "+", "+?", "{0}", "{2}", "{0,3}", "{2,}", "{3,7}");
  private static final List<String> CHARACTERS =
      List.of(
          "a", "a", "b", "1", "-", "é", "😀", "\"", ".", "\\", "\n", "\t", "/", " ", "]", "^", "n");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          ^\\d{3}-\\w+$          ; true  ; ^[0-9]{3}-[0-9A-Z_a-z]+$
          ^ab\\.?\\/c+?$         ; true  ; ^ab[.]?/c+$
          ^(?<x>é{2}|)[\\-\\.]$  ; true  ; ^([\\xE9]{2})?[.-]$
          ^a$|^b$                ; true  ; ^(a|b)$
          ^(a*b?)*$              ; true  ; ^(a|b)*$
          ^[a"]\\n$              ; true  ; ^(a|[\\\\]["])([\\\\]n)$
          ^a                     ; true  ; ^a([^\\x00-\\x1F"\\\\]|[\\\\]["\\\\bfnrt])*$
          ^(?!-)[a-z-]+\\b$      ; false ; ^[a-z-]+$
          ^a{0,900}b{5,900}$     ; false ; ^a{0,900}b+$
          ^(a)\\1$               ; false ;
          ^\\x00$                ; false ;
          """)
  void spellsWhatGrammarsTake(String original, boolean exact, String expected) {
    Optional<GrammarPattern> rewritten = rewrite(original);
    assertEquals(
        Optional.ofNullable(expected),
        rewritten.map(each -> GrammarPattern.forJsonText(each.text())));
    assertEquals(exact, rewritten.filter(GrammarPattern::isExact).isPresent());
  }

  @Test
  void buildsInTheLength() {
    GrammarPattern rewritten =
        GrammarPattern.of(EcmaPattern.compile("^[a-z][a-z\\d]*$"), 3, 20, 1000, UNBOUNDED)
            .orElseThrow();
    assertEquals("^[a-z][0-9a-z]{2,19}$", rewritten.text());
    assertTrue(rewritten.holdsLength());
  }

  @Test
  void boundsTheTextBeforeALongMatch() {
    EcmaPattern pattern = EcmaPattern.compile("wifi");
    GrammarPattern bounded = GrammarPattern.of(pattern, 0, Long.MAX_VALUE, 1000, 3).orElseThrow();
    assertTrue(bounded.isNarrowed());
    assertTrue(find(EcmaPattern.compile(bounded.text()), "my wifi at home"));
    assertFalse(find(EcmaPattern.compile(bounded.text()), "our wifi"));
    assertFalse(GrammarPattern.of(pattern, 0, 9, 1000, 9).orElseThrow().isNarrowed());
    assertFalse(GrammarPattern.of(pattern, 9, 99, 1000, 3).orElseThrow().isNarrowed());
    assertFalse(
        GrammarPattern.of(EcmaPattern.compile("@"), 0, 99, 1000, 3).orElseThrow().isNarrowed());
  }

  @Test
  void acceptsWhatTheOriginalDoesAndNoMoreWhenExact() {
    int matches = 0;
    int refusals = 0;
    for (int seed = 0; seed < 1500; seed++) {
      Random random = new Random(seed * 0x9E3779B97F4A7C15L);
      EcmaPattern original =
          EcmaPattern.compile(
              pick(random, List.of("^", "^", ""))
                  + pattern(random, 2)
                  + pick(random, List.of("$", "$", "")));
      long min = random.nextInt(3);
      long max = random.nextBoolean() ? Long.MAX_VALUE : min + random.nextInt(5);
      GrammarPattern rewritten =
          GrammarPattern.of(original, min, max, 8, seed % 3 == 0 ? 2 : UNBOUNDED).orElse(null);
      if (rewritten == null) {
        continue;
      }
      EcmaPattern forValue = EcmaPattern.compile(rewritten.text());
      EcmaPattern forJson = EcmaPattern.compile(GrammarPattern.forJsonText(rewritten.text()));
      for (String text : texts(original, random)) {
        String subject =
            original.source() + " as " + forJson.source() + " on " + Trees.string(text);
        long length = text.codePoints().count();
        boolean fits = min <= length && length <= max;
        boolean before = find(original, text);
        boolean after = find(forValue, text);
        assertTrue(after || !(before && fits) || rewritten.isNarrowed(), subject);
        assertTrue(!after || before || !rewritten.isExact(), subject);
        assertTrue(!after || fits || !rewritten.holdsLength(), subject);
        assertEquals(after, find(forJson, jsonText(text)), subject);
        matches += before && fits ? 1 : 0;
        refusals += after ? 0 : 1;
      }
      for (String json : texts(forJson, random)) {
        assertTrue(
            !find(forJson, json) || json.matches("([^\"\\\\\\x00-\\x1F]|\\\\[\"\\\\bfnrt])*"),
            forJson.source() + " allows what is no JSON: " + json);
      }
    }
    assertTrue(matches > 5000 && refusals > 5000, matches + " and " + refusals);
  }

  @ParameterizedTest
  @EnumSource(names = {"EMAIL", "URI", "URI_REFERENCE", "IPV6", "HOSTNAME", "DURATION"})
  void takesEveryValueOfAFormat(Format format) {
    EcmaPattern sent =
        EcmaPattern.compile(rewrite(format.closePattern().orElseThrow()).orElseThrow().text());
    String grammar =
        switch (format) {
          case EMAIL -> "^(a\\.b|\"a b\")@(c-d\\.e|\\[192\\.0\\.2\\.1\\]|\\[IPv6:::1\\])$";
          case URI, URI_REFERENCE ->
              "^(a:)?(//(u%20:p@)?(h|\\[::1\\]|\\[v1\\.x\\])(:80)?)?(/b)?(\\?c)?(#d)?$";
          default -> format.closePattern().orElseThrow();
        };
    PatternSampler sampler = new PatternSampler(EcmaPattern.compile(grammar), budget());
    List<String> values =
        IntStream.range(0, 200)
            .mapToObj(variant -> sampler.sample(variant % 40, variant))
            .filter(value -> format.test(value, budget()))
            .toList();
    assertTrue(values.size() > 50);
    values.forEach(value -> assertTrue(find(sent, value), value));
  }

  private static String pattern(Random random, int depth) {
    StringBuilder text = new StringBuilder();
    for (int count = 1 + random.nextInt(3); count > 0; count--) {
      int kind = random.nextInt(12);
      if (kind == 0) {
        text.append(pick(random, CONDITIONS));
      } else if (kind == 1) {
        text.append('|');
      } else {
        text.append(
            kind < 5 && depth > 0 ? "(" + pattern(random, depth - 1) + ")" : pick(random, ATOMS));
        text.append(pick(random, COUNTS));
      }
    }
    return text.toString();
  }

  /** Likely matches, and arbitrary texts. */
  private static List<String> texts(EcmaPattern pattern, Random random) {
    PatternSampler sampler = new PatternSampler(pattern, budget());
    return IntStream.range(0, 16)
        .boxed()
        .flatMap(
            index ->
                Stream.of(
                    sampler.sample(index % 8, index),
                    Stream.generate(() -> pick(random, CHARACTERS))
                        .limit(index % 5)
                        .collect(joining())))
        .toList();
  }

  private static String jsonText(String text) {
    String quoted = Trees.string(text).toString();
    return quoted.substring(1, quoted.length() - 1);
  }

  private static Optional<GrammarPattern> rewrite(String pattern) {
    return GrammarPattern.of(EcmaPattern.compile(pattern), 0, Long.MAX_VALUE, 1000, UNBOUNDED);
  }

  private static String pick(Random random, List<String> options) {
    return options.get(random.nextInt(options.size()));
  }

  private static boolean find(EcmaPattern pattern, String text) {
    return pattern.find(text, budget());
  }

  private static Budget budget() {
    return new Budget(50_000_000);
  }
}
