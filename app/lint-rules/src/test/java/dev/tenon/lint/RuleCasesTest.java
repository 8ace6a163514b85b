package dev.tenon.lint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.Tenon;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Each file is named after a rule, and lists contracts beside all that the rule must find in them.
 */
class RuleCasesTest {
  private static final Tenon TENON = Tenon.builder().build();

  @TestFactory
  List<DynamicTest> cases() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
      for (Path file : files.sorted().toList()) {
        String rule = file.getFileName().toString().replace(".json", "");
        for (JsonObject each :
            TENON.parse(Files.readAllBytes(file)).asJsonArray().getValuesAs(JsonObject.class)) {
          tests.add(
              DynamicTest.dynamicTest(
                  rule + ": " + each.getString("about"), () -> check(rule, each)));
        }
      }
    }
    return tests;
  }

  private static void check(String rule, JsonObject test) {
    LintReport report =
        TENON
            .admit(test.get("contract"))
            .lint(LintOptions.DEFAULTS.withProfiles(strings(test, "profiles")));
    assertEquals(
        strings(test, "findings"),
        report.findings().stream()
            .filter(finding -> finding.rule().equals(rule))
            .map(
                finding ->
                    finding.severity().name().toLowerCase(Locale.ROOT) + " " + finding.pointer())
            .toList(),
        rule + ": " + test.getString("about"));
    for (String part : strings(test, "hints")) {
      assertTrue(
          report.findings().stream().anyMatch(finding -> finding.hint().contains(part)),
          report::toString);
    }
  }

  private static List<String> strings(JsonObject test, String name) {
    return test.getOrDefault(name, JsonValue.EMPTY_JSON_ARRAY)
        .asJsonArray()
        .getValuesAs(JsonString::getString);
  }
}
