package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.TENON;
import static dev.tenon.engine.Fixtures.json;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.Cases;
import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.analysis.cases.CaseGenerator;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.engine.model.schema.SchemaSource;
import jakarta.json.JsonString;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class BoundaryCasesTest {
  private static final String OPEN =
      """
      {'type':'object','properties':{'n':{'type':'number'},'s':{'type':['string','null']},
       'list':{'type':'array','items':{'type':'integer'}},'e':{'enum':['a','b','c']}}}""";

  @TestFactory
  Stream<DynamicTest> givesExactlyTheseCases() throws IOException {
    return Fixtures.cases(
        "boundary-cases.json",
        entry -> {
          Cases cases = TENON.admit(entry.get("contract")).cases();
          assertFalse(cases.truncated());
          assertEquals(
              String.join("\n", entry.getJsonArray("cases").getValuesAs(JsonString::getString)),
              cases.cases().stream()
                  .map(BoundaryCasesTest::line)
                  .collect(Collectors.joining("\n")));
        });
  }

  private static String line(Case each) {
    return each.kind().name().toLowerCase(Locale.ROOT)
        + " #"
        + each.target()
        + " "
        + each.instance().toString().replace('"', '\'')
        + (each.valid() ? " valid" : " fails " + each.keyword() + " #" + each.pointer());
  }

  @TestFactory
  Stream<DynamicTest> labelsAreWhatValidationAnswers() throws IOException {
    return Fixtures.cases(
        "verdicts.json",
        entry -> {
          AdmittedContract contract = TENON.admit(entry.get("contract"));
          Cases cases = contract.cases();
          assertFalse(cases.cases().isEmpty());
          assertEquals(
              cases,
              new Engine(Limits.DEFAULTS, Plugins.of()).admit(entry.get("contract")).cases());
          for (Case each : cases.cases()) {
            Verdict verdict = Fixtures.verdict(contract, each.instance(), ValidateOptions.DEFAULTS);
            assertEquals(
                each.valid() ? List.of() : List.of(each.pointer() + " " + each.keyword()),
                verdict instanceof Verdict.Rejected rejected
                    ? rejected.errors().stream()
                        .map(error -> error.pointer() + " " + error.keyword())
                        .toList()
                    : List.of(),
                each::toString);
          }
        });
  }

  @Test
  void runningOutOfWorkIsSaid() {
    Cases some = casesWithin(OPEN, 2_500);
    assertTrue(some.truncated());
    assertFalse(some.cases().isEmpty());
    assertEquals(Code.LIMIT_EXCEEDED, Fixtures.refusal(() -> casesWithin(OPEN, 10)).code());
  }

  @Test
  void longValuesDoNotCrowdOutOtherCases() {
    Cases cases = Fixtures.admit(members(30, "{'type':'string','maxLength':90000}")).cases();
    assertTrue(cases.truncated());
    assertTrue(
        cases.cases().stream().mapToInt(each -> each.instance().toString().length()).sum()
            < 4 << 20);
    assertTrue(cases.cases().stream().anyMatch(each -> each.target().equals("/m29")));
  }

  @Test
  void theCountIsBounded() {
    Cases cases = Fixtures.admit(members(1500, "{'type':'boolean'}")).cases();
    assertTrue(cases.truncated());
    assertEquals(5000, cases.cases().size());
  }

  @Test
  void tenTimesTheMembersTakeAtMostFifteenTimesTheWork() {
    String member = "{'type':'integer','minimum':0,'maximum':9}";
    long enough = 5000;
    String small = members(20, member);
    while (!finishes(small, enough)) {
      enough += enough / 5;
    }
    assertTrue(finishes(members(200, member), 12 * enough));
  }

  private static boolean finishes(String schema, long work) {
    return !CaseGenerator.cases(load(schema), 1, new Budget(work)).truncated();
  }

  private static String members(int count, String schema) {
    return IntStream.range(0, count)
        .mapToObj(index -> "'m" + index + "':" + schema)
        .collect(Collectors.joining(",", "{'type':'object','properties':{", "}}"));
  }

  private static Cases casesWithin(String schema, long work) {
    return CaseGenerator.cases(load(schema), 1, new Budget(work));
  }

  private static LoadedSchema load(String schema) {
    return LoadedSchema.admit(
        SchemaSource.standalone(json(schema)), Limits.DEFAULTS, new Budget(Limits.DEFAULTS.work()));
  }
}
