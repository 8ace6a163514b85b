package dev.tenon.engine.base.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import java.io.IOException;
import java.io.InputStream;
import java.net.IDN;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormatTest {
  @ParameterizedTest
  @EnumSource
  void judgesItsCases(Format format) throws IOException {
    cases(format, '+').forEach(text -> assertTrue(accepts(format, text), text));
    cases(format, '-').forEach(text -> assertFalse(accepts(format, text), text));
  }

  @ParameterizedTest
  @EnumSource
  void acceptsTheExampleInItsExpectation(Format format) {
    assertTrue(accepts(format, format.expectation().split("such as ", -1)[1]));
    assertEquals(Optional.of(format), Format.named(format.id()));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "REGEX")
  void itsPatternIsPortableAndSound(Format format) throws IOException {
    EcmaPattern pattern = EcmaPattern.compile(format.pattern().orElseThrow());
    assertEquals(Set.of(), pattern.features());
    assertFalse(pattern.find("not so", budget()));
    Random random = new Random(1);
    for (String seed : cases(format, '+')) {
      String valid = seed;
      assertTrue(pattern.find(valid, budget()), valid);
      for (int i = 0; i < 300; i++) {
        int at = random.nextInt(valid.length() + 1);
        int end = Math.min(valid.length(), at + random.nextInt(2));
        String added = random.nextInt(4) == 0 ? "" : Character.toString(random.nextInt(0x100));
        String changed = valid.substring(0, at) + added + valid.substring(end);
        if (accepts(format, changed)) {
          assertTrue(pattern.find(changed, budget()), changed);
          valid = changed;
        }
      }
    }
  }

  @Test
  void knowsOnlyStandardNames() {
    assertEquals(Optional.empty(), Format.named("int32"));
  }

  @Test
  void takesLongValues() {
    assertTrue(accepts(Format.URI, "https://example.invalid/" + "p/".repeat(1_000_000)));
    assertTrue(accepts(Format.JSON_POINTER, "/~0".repeat(1_000_000)));
  }

  @Test
  void boundsHostNames() {
    String longest = ("a".repeat(63) + ".").repeat(3) + "a".repeat(61);
    for (Format format : List.of(Format.HOSTNAME, Format.IDN_HOSTNAME)) {
      assertTrue(accepts(format, longest));
      assertFalse(accepts(format, longest + "a"));
      assertFalse(accepts(format, "a".repeat(64)));
    }
    assertFalse(accepts(Format.IDN_HOSTNAME, "ö".repeat(58)));
  }

  @Test
  void aRegexPastTheLimitsGetsNoVerdict() {
    assertThrows(TenonException.class, () -> accepts(Format.REGEX, "(".repeat(200)));
  }

  @Test
  void punycodeAgreesWithTheJdk() {
    Random random = new Random(1);
    String letters = "ab1äöяж語本";
    for (int i = 0; i < 500; i++) {
      StringBuilder label = new StringBuilder("ü");
      random.ints(i % 12, 0, letters.length()).forEach(at -> label.append(letters.charAt(at)));
      String encoded = Punycode.encode(label.toString());
      assertEquals(IDN.toASCII(label.toString()), "xn--" + encoded);
      assertEquals(label.toString(), Punycode.decode(encoded));
    }
  }

  /** Each line of the file is a format, a plus or minus sign, and the text. */
  private static List<String> cases(Format format, char sign) throws IOException {
    String prefix = format.id() + " " + sign;
    try (InputStream file = FormatTest.class.getResourceAsStream("cases.txt")) {
      List<String> cases =
          new String(file.readAllBytes(), UTF_8)
              .lines()
              .filter(line -> line.startsWith(prefix))
              .map(line -> line.substring(prefix.length()).strip())
              .toList();
      assertFalse(cases.isEmpty(), prefix);
      return cases;
    }
  }

  private static boolean accepts(Format format, String text) {
    return format.test(text, budget());
  }

  private static Budget budget() {
    return new Budget(50_000_000);
  }
}
