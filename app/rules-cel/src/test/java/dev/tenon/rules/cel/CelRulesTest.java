package dev.tenon.rules.cel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Caller;
import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import jakarta.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CelRulesTest {
  private static final Tenon TENON = Tenon.builder().build();
  private static final ValidateOptions CLERK =
      ValidateOptions.DEFAULTS.withCaller(Caller.of("u1", Set.of("clerk"), "r1"));

  private static AdmittedContract admit(String members) {
    String contract =
        "{\"name\":\"t\",\"schema\":true,\"rules\":[{\"id\":\"r\",\"type\":\"cel\""
            + members
            + "}]}";
    return TENON.admit(TENON.parse(contract.getBytes(UTF_8)));
  }

  private static AdmittedContract rule(String expression) {
    return admit(",\"expression\":" + Json.createValue(expression));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      value = {
        "self.a <= 10; true",
        "self.l.all(caller, caller > 0); true",
        "self.a == caller.name; false",
        "caller.authenticated; false",
        "caller.hasRole('clerk'); false",
        "self.a == request.id; false"
      })
  void aRuleIsPureUnlessItReadsTheCallerOrTheRequest(String expression, boolean pure) {
    assertEquals(
        pure,
        new CelRuleType()
            .compile(Json.createObjectBuilder().add("expression", expression).build())
            .isPure());
  }

  private static boolean holds(String expression, String instance) {
    Verdict verdict = rule(expression).validate(instance.getBytes(UTF_8), CLERK);
    if (verdict instanceof Verdict.Rejected rejected) {
      assertEquals(
          List.of(
              new Violation(
                  Code.BUSINESS_RULE, "", null, null, null, "r", "must satisfy " + expression)),
          rejected.errors());
    }
    return verdict instanceof Verdict.Accepted;
  }

  private static String names(int count) {
    return IntStream.range(0, count)
        .mapToObj(index -> "{\"name\":\"tool" + index * 7919 % count + "\"}")
        .collect(joining(",", "[", "]"));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/expressions.txt", delimiter = ';', quoteCharacter = '`')
  void anExpressionHoldsOrNotOrFails(String outcome, String expression, String instance) {
    assertEquals(outcome.equals("true"), holds(expression, instance), expression);
    assertEquals(outcome.equals("false"), holds("!(" + expression + ")", instance), expression);
  }

  @Test
  void nobodyHasNoName() {
    byte[] empty = "\"\"".getBytes(UTF_8);
    for (String expression : List.of("caller.name == self", "caller.name != self")) {
      assertEquals(
          "rejected", rule(expression).validate(empty, ValidateOptions.DEFAULTS).getStatus());
    }
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        Arguments.of("self.a <", "line 1, column 9"),
        Arguments.of("true &&\n slef.a", "line 2, column 2"),
        Arguments.of("size(self) + 1", "bool"),
        Arguments.of("self.a - self.b", "bool (line 1, column 8"),
        Arguments.of("1 < 'a'", "line 1, column 3"),
        Arguments.of("caller.nmae == 'a'", "undeclared"),
        Arguments.of("type(self) == type(1)", "type is not available"),
        Arguments.of("self == 1u", "line 1, column 9"),
        Arguments.of("self == {'a': 1, 'a': 2}", "repeated"),
        Arguments.of("self.a.matches(self.b)", "string literal"),
        Arguments.of("self.matches('(')", "line 1, column 14"),
        Arguments.of("self.matches('((a{999}){999}){999}')", "too large"),
        Arguments.of("self.matches('a{999}b{999}c{999}')", "too large"),
        Arguments.of("self.matches('(?i)ᲀ')", "only ASCII"),
        Arguments.of("[1]" + ".map(a,{{a:a}:{a:a}})".repeat(20) + " == []", "string literal"),
        Arguments.of("(".repeat(900) + "true" + ")".repeat(900), "recursion"),
        Arguments.of("1" + "+1".repeat(900) + " > 0", "recursion"),
        Arguments.of("self" + ".a".repeat(900), "recursion"),
        Arguments.of(" ".repeat(Language.MAX_LENGTH) + "true", "2000"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void aBadExpressionRefusesItsContract(String expression, String words) {
    Problem problem = assertThrows(TenonException.class, () -> rule(expression)).problem();
    assertEquals(Code.INVALID_CONTRACT, problem.code(), problem::detail);
    assertEquals("/rules/0", problem.pointer());
    assertTrue(problem.detail().contains(words), problem::detail);
  }

  @Test
  void aRuleHasAnExpressionAndNoUnknownMember() {
    for (String members : List.of("", ",\"expression\":1", ",\"expression\":\"true\",\"path\":1")) {
      assertEquals(
          Code.INVALID_CONTRACT,
          assertThrows(TenonException.class, () -> admit(members)).problem().code());
    }
  }

  @Test
  void aContractsExpressionsAreBoundedTogether() {
    String expression = ",\"expression\":\"" + " ".repeat(1_900) + "true\"";
    String more =
        IntStream.range(0, 30)
            .mapToObj(index -> "},{\"id\":\"" + index + "\",\"type\":\"cel\"" + expression)
            .collect(joining());
    assertEquals(
        Code.LIMIT_EXCEEDED,
        assertThrows(TenonException.class, () -> admit(expression + more)).problem().code());
  }

  static Stream<Arguments> costly() {
    String text = "\"" + "a".repeat(200_000) + "\"";
    return Stream.of(
        Arguments.of("self.all(a, self.all(b, self.all(c, true)))", names(1_000)),
        Arguments.of("self.map(a, self.map(b, [a, b])).size() > 0", names(5_000)),
        Arguments.of("self.all(a, self.all(b, double(b.name) > 0.0))", names(1_000)),
        Arguments.of("self.all(a, a in self)", names(10_000)),
        Arguments.of("[self]" + ".map(a, a + a)".repeat(25) + ".size() > 0", text),
        Arguments.of("[self]" + ".map(a, a + a)".repeat(25) + ".size() > 0", names(1_000)),
        Arguments.of("[self]" + ".map(a, a * a)".repeat(25) + ".size() > 0", "99"),
        Arguments.of("[1]" + ".map(a, [a, a, a, a])".repeat(20) + ".all(a, a == a)", "1"),
        Arguments.of("self + 1 > 0", "1e999999999"),
        Arguments.of("int(self) > 0", "\"1e999999999\""),
        Arguments.of("self.matches('a{1,900}b')", text),
        Arguments.of("(self + self).contains(self + 'b')", text));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("costly")
  void theWorkLimitEndsARuleAndNothingOutweighsThat(String expression, String instance) {
    assertEquals(
        Code.LIMIT_EXCEEDED,
        assertThrows(TenonException.class, () -> holds(expression + " || true", instance))
            .problem()
            .code());
  }

  @Test
  void uniquenessOfManyNamesFitsTheWorkLimit() {
    String unique = "self.map(t, t.name).isUnique()";
    assertTrue(holds(unique, names(100_000)));
    assertFalse(holds(unique, names(100_000).replace("tool99999", "tool0")));
  }

  @Test
  void theManualsExamplesGiveWhatItSays() throws IOException {
    String page = Files.readString(Path.of("../../docs/business-rules.md"));
    List<byte[]> blocks =
        Stream.of(page.split("```json\n", -1))
            .skip(1)
            .map(block -> block.substring(0, block.indexOf("```")).getBytes(UTF_8))
            .toList();
    Verdict.Rejected rejected =
        (Verdict.Rejected) TENON.admit(TENON.parse(blocks.get(0))).validate(blocks.get(1), CLERK);
    var shown = TENON.parse(blocks.get(2)).asJsonObject();
    assertEquals(
        Stream.of("pointer", "rule", "message").map(shown::getString).toList(),
        List.of(rejected.getPointer(), rejected.getRule(), rejected.errors().get(0).message()));

    List<String[]> rows =
        page.lines()
            .filter(line -> line.matches("\\|[^`]+\\| `.*` \\| `.*` \\| `.*` \\|"))
            .map(line -> line.replace("\\|", "|").split("`", -1))
            .toList();
    assertFalse(rows.isEmpty());
    for (String[] row : rows) {
      assertTrue(holds(row[1], row[3]), row[1]);
      assertFalse(holds(row[1], row[5]), row[1]);
    }
  }
}
