package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.LintFinding;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.Severity;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Waiver;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import jakarta.json.JsonValue;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class LintTest {
  private static final Tenon TENON = Tenon.builder().build();
  private static final String SMALL =
      """
      {"name": "order", "description": "Places one order.", "schema": {"type": "object", "properties": {
        "b": {"type": "array"}, "a": {"type": "string", "const": 1}, "notes": {"description": "Words for the courier, such as where to leave the parcel."}}}%s}""";

  private static AdmittedContract admit(Tenon tenon, String contract) {
    return tenon.admit(tenon.parse(contract.getBytes(UTF_8)));
  }

  private static List<String> rules(LintReport report) {
    return report.findings().stream().map(LintFinding::rule).toList();
  }

  private static LintFinding only(LintReport report, String rule) {
    assertEquals(1, Collections.frequency(rules(report), rule), report::toString);
    return report.findings().get(rules(report).indexOf(rule));
  }

  @Test
  void theGravestComeFirstAndSurviveTheCap() {
    AdmittedContract contract = admit(TENON, SMALL.formatted(""));
    LintReport whole = contract.lint(LintOptions.DEFAULTS);
    assertEquals(
        List.of("unsatisfiable", "missing-description", "array-without-min-items"), rules(whole));
    assertFalse(whole.truncated());
    assertEquals(
        new LintReport(whole.findings().subList(0, 2), List.of(), true),
        contract.lint(new LintOptions(List.of(), 4096, 2000, 12, 2)));
  }

  @Test
  void aToolThatOnlyItsDescriptionMakesLargeGetsOneWarning() {
    String wordy =
        SMALL.formatted("").replace("Places one order.", "Places one order. ".repeat(300));
    LintReport report = admit(TENON, wordy).lint(LintOptions.DEFAULTS);
    assertEquals(Severity.WARNING, only(report, "long-description").severity());
    assertEquals(Severity.INFO, only(report, "oversized-tool").severity());
  }

  @Test
  void aWaiverTakesOutAWarningButNoError() {
    String waivers =
        """
        , "waivers": [{"rule": "missing-description", "pointer": "/schema/properties/b", "reason": "Plain."},
          {"rule": "unsatisfiable", "pointer": "/schema/properties/a", "reason": "Later."}]""";
    LintReport report = admit(TENON, SMALL.formatted(waivers)).lint(LintOptions.DEFAULTS);
    assertEquals(
        List.of("unsatisfiable", "unused-waiver", "array-without-min-items"), rules(report));
    assertEquals(
        List.of(new Waiver("missing-description", "/schema/properties/b", "Plain.")),
        report.waived());
  }

  @Test
  void sizesFollowTheOptionsAndNameWhatTakesTheSpace() {
    AdmittedContract contract = admit(TENON, SMALL.formatted(""));
    LintOptions tight = new LintOptions(List.of(), 100, 20, 12, 200);
    LintReport report = contract.lint(tight);
    assertTrue(
        only(report, "oversized-tool").hint().contains(": \"notes\" 75, "), report::toString);
    assertEquals("/schema/properties/notes", only(report, "long-description").pointer());
    LintReport compiled =
        contract.lint(tight.withProfiles(List.of("openai-strict", "openai-strict")));
    int bytes =
        contract.compile("openai-strict").envelopes().get("tool").toString().getBytes(UTF_8).length;
    assertTrue(
        only(compiled, "oversized-tool")
            .message()
            .startsWith("for openai-strict, the tool takes " + bytes));
  }

  @Test
  void anOverlapComesWithAnInstanceThatOnlyTheOneOfRejects() {
    String union =
        """
        {"type": "object", "required": ["id"], "properties": {"id": {"type": "integer", "minimum": 7}},
         "%s": [{"properties": {"paper": {"type": "string"}}, "required": ["paper"]}, {"properties": {"box": {}}}]}""";
    JsonValue instance =
        only(
                admit(TENON, union.formatted("oneOf")).lint(LintOptions.DEFAULTS),
                "overlapping-one-of")
            .instance();
    assertTrue(accepts(union.formatted("allOf"), instance));
    assertFalse(accepts(union.formatted("oneOf"), instance));
  }

  private static boolean accepts(String schema, JsonValue instance) {
    return admit(TENON, schema).validate(instance, ValidateOptions.DEFAULTS)
        instanceof Verdict.Accepted;
  }

  @Test
  void aRuleThatThrowsFailsOnlyThatRequest() {
    Tenon tenon =
        with(
            context ->
                context.report(
                    INFO, "/title", "titled " + context.contract().title().strip(), "None."));
    assertEquals(Code.PLUGIN_FAILED, refusal(tenon));
    LintReport report =
        admit(tenon, SMALL.formatted(", \"title\": \"Order\"")).lint(LintOptions.DEFAULTS);
    assertEquals("titled Order", only(report, "house-style").message());
  }

  @Test
  void aRuleThatSpendsTheBudgetIsRefused() {
    assertEquals(
        Code.LIMIT_EXCEEDED, refusal(with(context -> context.spend(Limits.DEFAULTS.work()))));
  }

  @Test
  void havingNoRulesIsNoCleanBill() {
    assertEquals(Code.INVALID_REQUEST, refusal(Tenon.builder().onlyPlugins().build()));
  }

  private static Code refusal(Tenon tenon) {
    AdmittedContract contract = admit(tenon, SMALL.formatted(""));
    return assertThrows(TenonException.class, () -> contract.lint(LintOptions.DEFAULTS))
        .problem()
        .code();
  }

  private static Tenon with(Consumer<LintContext> body) {
    LintRule rule =
        new LintRule() {
          @Override
          public String id() {
            return "house-style";
          }

          @Override
          public void check(LintContext context) {
            body.accept(context);
          }
        };
    return Tenon.builder().onlyPlugins(rule).build();
  }
}
