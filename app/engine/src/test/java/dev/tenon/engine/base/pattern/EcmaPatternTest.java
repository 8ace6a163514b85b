package dev.tenon.engine.base.pattern;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.spi.RegexFeature;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EcmaPatternTest {
  private static final long DEFAULT_BUDGET = 50_000_000;
  private static final String ALMOST = "a".repeat(60) + "!";

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          b+                     ; abbc      ; ac
          ^a$                    ; a         ; 'a\n'
          ^.$                    ; 😀        ; '\u2028'
          ^.$                    ; '\u0085'  ; '\r'
          ^\\s$                  ; '\uFEFF'  ; '\u0085'
          ^\\d\\w$               ; 1_        ; ١é
          \\bb                   ; éb        ; ab
          a\\B                   ; ab        ; a
          ^[^]$                  ; '\n'      ; ''
          []|a                   ; a         ; b
          ^\\cj\\x41\\u0042$     ; '\nAB'    ; cjAB
          ^\\u{1F600}{2}$        ; 😀😀      ; 😀
          ^[\\uD83D\\uDE00-😎]$  ; 😁        ; 🙈
          ^\\p{Letter}\\P{Nd}$   ; é-        ; é١
          ^\\p{Script=Greek}$    ; α         ; a
          ^\\p{Emoji}$           ; 😀        ; a
          ^(?<q>[xy])a\\k<q>$    ; xax       ; xay
          ^(?:(a)|b)\\1$         ; b         ; a
          ^\\1(a)$               ; a         ; aa
          ^(?:(a)|b)+\\1$        ; ab        ; aba
          (?<=^a+)b              ; aaab      ; cab
          (?<=\\1(a))b           ; aab       ; cab
          ^(?=(a+?))\\1b         ; ab        ; aab
          ^(?!(a)b)a\\1c         ; ac        ; aac
          ^(?:a*)*b$             ; aab       ; aa
          ^[\\w-.]+$             ; a-b.c     ; a+b
          ^[\\w-.-9]+$           ; a-.9      ; /
          ^\\101\\8$             ; A8        ; 1018
          ^(a)\\1\\8$            ; aa8       ; a8
          ^\\_.$                 ; _😀       ; _😀😀
          ^(?=a)*a{b}$           ; a{b}      ; ab
          \\A[a-z]+\\Z           ; sale      ; saleZ
          \\Aa\\z                ; a         ; 'a\n'
          ^_{,2}]$               ; __]       ; _{,2}]
          ^a{,}$                 ; aaa       ; a{,}
          ^[[:alpha:]]+$         ; aZ        ; :]
          ^[^[:space:][:punct:]]$ ; é        ; !
          ^[[:^digit:]-9]$       ; 😀        ; 1
          ^\\p{Alnum}+$          ; ab1       ; p{Alnum}
          ^\\P{XDigit}[\\P{Blank}]$ ; gg     ; fg
          ^[\\p{L}\\d\\_\\-]+$   ; Zoë_1     ; p{L}
          ^\\pL\\PL$             ; é1        ; pLPL
          ^\\p{Han}\\p{IsLatin}\\p{IsLu}$ ; 字aB ; 字ab
          ^\\x{41}\\x{1F600}$    ; A😀       ; x
          ^\\[[^]]*]$            ; [ab]      ; [a]]
          ^[]a]+$                ; ]a        ; b
          """)
  void readsEcmaSemanticsOnBothEngines(String pattern, String matching, String other) {
    for (String form : new String[] {pattern, backtracking(pattern)}) {
      assertTrue(find(form, matching), form);
      assertFalse(find(form, other), form);
    }
    EcmaPattern read = EcmaPattern.compile(pattern);
    for (String spelling : new String[] {read.source(), read.portable()}) {
      assertFalse(EcmaPattern.compile(spelling).isRespelt(), spelling);
      assertTrue(find(spelling, matching), spelling);
      assertFalse(find(spelling, other), spelling);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          \\A[a-z]{,8}\\Z        ; ^[a-z]{0,8}$            ; ^[a-z]{0,8}$
          [[:alnum:]_]\\p{Digit} ; [0-9A-Za-z_][0-9]       ; [0-9A-Za-z_][0-9]
          [\\w-.]\\_\\pL         ; [\\w\\-.]_\\p{L}        ; [\\w\\-.]_\\p{L}
          (?<year>\\d)[^][]      ; (?<year>\\d)[^][]       ; (\\d)[\\s\\S][^\\s\\S]
          \\u{41}\\u{1F600}\\cJ  ; \\u{41}\\u{1F600}\\cJ   ; \\x41😀\\x0A
          [\\uD83D\\uDE00-😎]    ; [\\uD83D\\uDE00-😎]     ; [😀-😎]
          (?<q>a)\\k<q>          ; (?<q>a)\\k<q>           ; (?<q>a)\\k<q>
          a{1,99999999999}       ; a{1,99999999999}        ; a{1,2147483647}
          """)
  void spellsItselfForOthers(String written, String standard, String portable) {
    assertEquals(standard, EcmaPattern.compile(written).source());
    assertEquals(portable, EcmaPattern.compile(written).portable());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          a(b              ; a group is not closed at offset 3
          a)               ; a closing parenthesis has no opening one at offset 1
          [a               ; a character class is not closed at offset 2
          [b-a]            ; a range of characters is out of order at offset 4
          a**              ; there is nothing to repeat at offset 2
          a{2,1}           ; the bounds of a repeat are out of order at offset 1
          a\\              ; the pattern ends too early at offset 2
          a\\y             ; the escape \\y has no meaning here at offset 1
          [\\Z]            ; the escape \\Z has no meaning here at offset 1
          \\Qa\\E          ; the escape \\Q has no meaning here at offset 0
          \\x6             ; the escape \\x has no meaning here at offset 0
          \\c1             ; the escape \\c has no meaning here at offset 0
          \\px             ; the escape \\p has no meaning here at offset 0
          \\p{Nope}        ; there is no Unicode property "Nope" at offset 8
          [[:nope:]]       ; there is no class [:nope:] at offset 1
          [a-c[x-z]]       ; a class inside a class is not supported at offset 4
          [[=a=]]          ; a class inside a class is not supported at offset 1
          [[.a.]b]         ; a class inside a class is not supported at offset 1
          [a-z&&[^b]]      ; the intersection of classes with && is not supported at offset 4
          (?i)a            ; inline flags and this kind of group are not supported at offset 1
          (?<a>)(?<a>)     ; two groups have the same name at offset 11
          (?<1>)           ; invalid group name at offset 5
          (?<a>)\\k<b>     ; a backreference names no group at offset 7
          \\p{scx=Greek}   ; this Unicode property is not supported at offset 13
          \\p{sc=Nonesuch} ; unknown script at offset 15
          """)
  void namesTheCauseAndOffset(String pattern, String message) {
    assertEquals(message, refusal(pattern));
  }

  @Test
  void refusesPatternsPastItsLimits() {
    assertTrue(find("(".repeat(100) + "a" + ")+".repeat(100), "a"));
    assertTrue(refusal("(".repeat(50_000)).contains("limit of 100 "));
    assertTrue(refusal("a".repeat(100_001)).contains("limit of 100000 "));
    assertTrue(refusal("[\\p{L}1]".repeat(1000)).contains("too many Unicode properties"));
  }

  @Test
  void reportsFeatures() {
    assertEquals(Set.of(), EcmaPattern.compile("[\\b(?=]{100}\\1\\p{Alnum}").features());
    assertEquals(
        Set.of(RegexFeature.values()),
        EcmaPattern.compile("(?<!a)(\\p{L}{1,101})\\1\\B").features());
  }

  @Test
  void regularPatternsNeedWorkInProportionToTheText() {
    assertFalse(EcmaPattern.compile("^(.*a){20}$").find(ALMOST, new Budget(20_000)));
    assertTrue(EcmaPattern.compile("^(a|b)*$").find("ab".repeat(4 << 20), new Budget(3_000_000)));
    assertFalse(EcmaPattern.compile("a+b").find("a".repeat(1 << 20), new Budget(300_000)));
    assertThrows(
        TenonException.class,
        () -> EcmaPattern.compile("b").find(ALMOST.repeat(99), new Budget(999)));
  }

  @Test
  void runsLargeCountedRepeats() {
    for (int count : new int[] {1001, 100_000}) {
      String pattern = "^(?:ab){" + count + "}$";
      assertTrue(find(pattern, "ab".repeat(count)));
      assertFalse(find(pattern, "ab".repeat(count + 1)));
    }
    assertFalse(find("((a{1000}){1000}){99999999999}", ALMOST));
  }

  @Test
  void backtrackingEndsInAnAnswerOrARefusal() {
    assertTrue(find("^(?!b)[ab]*$", "ab".repeat(4 << 20)));
    assertTrue(find("^(?!b)(a|b)*$", "ab".repeat(100_000)));
    assertThrows(TenonException.class, () -> find("^(?!b)(a|b)*$", "ab".repeat(1_000_000)));
    EcmaPattern explosive = EcmaPattern.compile("^(?=a)(.*a){20}$");
    assertThrows(TenonException.class, () -> explosive.find(ALMOST, new Budget(1_000_000)));
  }

  @Test
  void staysRightWhileThreadsOverflowItsStates() {
    EcmaPattern pattern = EcmaPattern.compile("a[ab]{14}$");
    IntStream.range(0, 1000)
        .parallel()
        .forEach(
            seed -> {
              String text = text(new Random(seed), "ab", 100);
              assertEquals(text.charAt(85) == 'a', pattern.find(text, new Budget(DEFAULT_BUDGET)));
            });
  }

  @Test
  void bothEnginesAgreeWithTheJdkWhereTheDialectsDo() {
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      String pattern = "^(?:" + randomPattern(random, 4) + ")" + (i % 2 == 0 ? "$" : "");
      String text = text(random, "aab-", random.nextInt(6));
      boolean expected = Pattern.compile(pattern).matcher(text).find();
      assertEquals(expected, find(pattern, text), pattern + " on " + text);
      assertEquals(expected, find(backtracking(pattern), text), pattern + " on " + text);
    }
  }

  private static String randomPattern(Random random, int depth) {
    if (depth == 0) {
      return pick(random, "a", "b", ".", "[^a]", "\\w", "");
    }
    String inner = randomPattern(random, depth - 1);
    return switch (random.nextInt(3)) {
      case 0 -> inner + randomPattern(random, depth - 1);
      case 1 -> "(" + inner + "|" + randomPattern(random, depth - 1) + ")";
      default -> "(" + inner + ")" + pick(random, "*", "+", "?", "{2}", "{1,3}", "*?");
    };
  }

  private static String pick(Random random, String... options) {
    return options[random.nextInt(options.length)];
  }

  private static String text(Random random, String letters, int length) {
    StringBuilder text = new StringBuilder();
    random.ints(length, 0, letters.length()).forEach(i -> text.append(letters.charAt(i)));
    return text.toString();
  }

  /** The same language, behind a lookahead that keeps it from the automaton. */
  private static String backtracking(String pattern) {
    return "(?=)(?:" + pattern + ")";
  }

  private static boolean find(String pattern, String text) {
    return EcmaPattern.compile(pattern).find(text, new Budget(DEFAULT_BUDGET));
  }

  private static String refusal(String pattern) {
    return assertThrows(InvalidPatternException.class, () -> EcmaPattern.compile(pattern))
        .getMessage();
  }
}
