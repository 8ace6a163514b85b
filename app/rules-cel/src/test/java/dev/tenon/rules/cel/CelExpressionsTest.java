package dev.tenon.rules.cel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Problem;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.engine.Engine;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.MigrationFunction;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CelExpressionsTest {
  private static final Tenon TENON = Tenon.builder().build();
  private static final JsonValue OLD = json("{'name':'t','version':1,'schema':{}}");

  private static JsonValue json(String text) {
    return TENON.parse(text.replace('\'', '"').replace('`', '\'').getBytes(UTF_8));
  }

  private static JsonValue next(String steps) {
    return json("{'name':'t','version':2,'schema':{},'migration':[" + steps + "]}");
  }

  private static Verdict up(String steps, String instance) {
    return TENON.migrate(
        List.of(OLD, next(steps)), json(instance), new MigrateOptions(1, false, false));
  }

  private static String compute(String expression) {
    return "{'op':'compute','path':'','expression':'" + expression + "'}";
  }

  private static String result(Verdict verdict) {
    assertFalse(verdict instanceof Verdict.Rejected && verdict.toString().contains("CANARY"));
    return verdict instanceof Verdict.Rejected rejected
        ? JsonValues.word(rejected.getCode())
        : ((Verdict.Migrated) verdict).instance().toString().replace('"', '\'');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
      self + 0.2 ; 0.1 ; 0.3
      self / 0.5 ; 100 ; 200
      self ; 12345678901234567890.50 ; 12345678901234567890.50
      self / 60 ; 100 ; migration_failed
      self.b ; {'a':'CANARY'} ; migration_failed
      int(self) ; 'CANARY' ; migration_failed
      duration(`1s`) ; 1 ; migration_failed
      timestamp(self) ; 60 ; '1970-01-01T00:01:00Z'
      {`a`: self.map(x, x > 1), `b`: null} ; [1,2] ; {'a':[false,true],'b':null}
      self.split(`,`).map(x, x.trim()) ; 'a, b' ; ['a','b']
      self.substring(1, 2) ; '😀😁b' ; '😁'
      self.substring(9) ; 'CANARY' ; migration_failed
      self * self ; 1e600 ; 1E+1200
      self * self + 1 ; 1e600 ; limit_exceeded
      """)
  void computeIsExactOrFails(String expression, String instance, String expected) {
    assertEquals(expected, result(up(compute(expression), instance)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
      {'op':'remove','path':'/a','when':'self.k == 1'} ; {'a':'CANARY'} ; migration_failed
      {'op':'remove','path':'/a','when':'self.a'} ; {'a':'CANARY'} ; migration_failed
      {'op':'add','path':'/k','value':1},{'op':'each','path':'/l','steps':[{'op':'compute','path':'','expression':'self + root.k'}]} ; {'l':[1]} ; {'l':[2],'k':1}
      {'op':'walk','path':'/n','steps':[{'op':'remove','path':'/a','when':'self.a > 1'}]} ; {'a':1,'n':{'a':2,'n':null}} ; {'a':1,'n':{'n':null}}
      {'op':'walk','path':'/n','steps':[{'op':'add','path':'/n','value':{}}]} ; {} ; limit_exceeded
      {'op':'walk','path':'/n','steps':[]} ; {'n':'CANARY'} ; migration_failed
      {'op':'scale','path':'','divisor':60} ; 100 ; migration_failed
      {'op':'scale','path':'','factor':5,'divisor':0.9,'decimals':1} ; -1 ; -5.6
      {'op':'scale','path':'','decimals':2} ; 1.005 ; 1.01
      {'op':'scale','path':'','divisor':1000,'decimals':2} ; 5 ; 0.01
      {'op':'scale','path':'','decimals':2} ; 1e-99999 ; 0
      {'op':'scale','path':'','divisor':8,'decimals':2} ; 1e99999 ; 1.25E+99998
      {'op':'scale','path':'','divisor':3,'decimals':2} ; 1e99999 ; limit_exceeded
      """)
  void stepsAtTheirEdges(String steps, String instance, String expected) {
    assertEquals(expected, result(up(steps, instance)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
      {'op':'compute','path':'/a','expression':'self.'} ; expression
      {'op':'compute','path':'/a','expression':'caller.name'} ; expression
      {'op':'remove','path':'/a','when':'self.a + 1'} ; when
      {'op':'remove','path':'/a','when':true} ; when
      {'op':'scale','path':'/a','divisor':0} ; divisor
      {'op':'scale','path':'/a','decimals':1.5} ; decimals
      {'op':'walk','path':'','steps':[]} ; path
      """)
  void aFaultyStepIsRefusedWhenTheContractIsRead(String step, String member) {
    Problem problem = assertThrows(TenonException.class, () -> TENON.admit(next(step))).problem();
    assertEquals(Code.INVALID_CONTRACT, problem.code());
    assertEquals("/migration/0/" + member, problem.pointer());
  }

  @Test
  void anExpressionNeedsThePlugin() {
    JsonValue contract =
        json(
            "{'name':'t','schema':{},'downgrade':[{'op':'each','path':'','steps':[{'op':'wrap','path':'','when':'true'}]}]}");
    assertTrue(TENON.admit(contract).contract().needsPlugins());
    assertTrue(TENON.admit(next(compute("1"))).contract().needsPlugins());
    Tenon plain = new Engine(Limits.DEFAULTS, Plugins.of());
    Problem problem = assertThrows(TenonException.class, () -> plain.admit(contract)).problem();
    assertEquals("/downgrade/0/steps/0/when", problem.pointer());
    assertTrue(problem.detail().contains("CEL plugin"), problem::detail);
  }

  @Test
  void aDowngradeBesideKeywordsIsRefusedUnlessItWasStored() {
    JsonValue bare = json("{'type':'object','downgrade':[1]}");
    assertEquals(
        "/downgrade",
        assertThrows(TenonException.class, () -> TENON.admit(bare)).problem().pointer());
    assertEquals(bare, TENON.admit(TENON.document(bare).as("t", 1, null)).contract().schema());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'downgrade':'basic'",
        "'downgrade':['v1']",
        "'downgrade':{'to':1}",
        "'downgrades':[]"
      })
  void aVendorsToolKeepsADowngradeThatListsNoSteps(String member) {
    JsonValue tool = json("{'name':'t','inputSchema':{'type':'object'}," + member + "}");
    Contract stored = TENON.admit(TENON.document(tool).as("t", 1, null)).contract();
    assertEquals(json("{" + member + "}"), stored.metadata());
    assertNull(stored.downgrade());
    assertThrows(
        TenonException.class, () -> TENON.admit(json("{'name':'t','schema':{}," + member + "}")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"'downgrade':[{'op':'drop'}]", "'downgrades':[{'op':'remove','path':'/a'}]"})
  void faultyStepsInAVendorsToolAreRefused(String member) {
    JsonValue tool = json("{'name':'t','inputSchema':{'type':'object'}," + member + "}");
    assertThrows(TenonException.class, () -> TENON.admit(tool));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
      self.a.matches(`^OLD-[0-9]{4}$`) ; 'minLength':1
      self.a.startsWith(`A`) && self.a.endsWith(`Z`) ; 'minLength':1
      self.a.startsWith(`OLD`) ; 'pattern':'^[A-Z]{3}-[0-9]{4}$'
      self.a.endsWith(`@old.example`) ; 'format':'email'
      timestamp(self.a) < timestamp(`2020-01-01T00:00:00Z`) ; 'format':'date-time'
      self.a > `2090-01-01` ; 'format':'date'
      """)
  void theGateTriesBothSidesOfAConditionOnText(String when, String keyword) {
    String contract =
        "{'name':'t','version':%d,'schema':{'type':'object','required':['a'],"
            + "'properties':{'a':{'type':'string',%s},'%s':{'type':'boolean'}}},'migration':[%s]}";
    AdmittedContract old = TENON.admit(json(contract.formatted(1, keyword, "x", "")));
    String add = "{'op':'add','path':'/x','value':true,'when':'" + when + "'}";
    Review good = TENON.review(old, TENON.admit(json(contract.formatted(2, keyword, "x", add))));
    assertEquals(Review.Decision.MIGRATES, good.decision(), good.detail());
    String move = "{'op':'move','from':'/x','path':'/y','when':'!(" + when + ")'}";
    Review bad = TENON.review(old, TENON.admit(json(contract.formatted(2, keyword, "y", move))));
    assertTrue(bad.detail().contains("the steps leave \"/x\""), bad.detail());
  }

  @Test
  void aResultThatMultipliesEndsAtTheWorkLimit() {
    String text = "'" + "a".repeat(20_000) + "'";
    for (String expression :
        List.of(
            "self.replace(`a`, self)",
            "self.split(``).map(x, self)",
            "self.split(``).join(self)")) {
      assertEquals(
          Code.LIMIT_EXCEEDED,
          assertThrows(TenonException.class, () -> up(compute(expression), text)).problem().code());
    }
  }

  @Test
  void theWorkOfReadingTheRootDoesNotGrowWithIt() {
    String lines = "{'k':1,'l':[" + "{},".repeat(50_000) + "{}]}";
    String copy =
        "{'op':'each','path':'/l','steps':[{'op':'compute','path':'/k','expression':'root.k'}]}";
    assertTrue(result(up(copy, lines)).endsWith("{'k':1}]}"));
  }

  @Test
  void manyStepsOnAWideObjectEachSeeItAsTheStepBeforeLeftIt() {
    String wide =
        IntStream.range(0, 40)
            .mapToObj("'m%d':0"::formatted)
            .collect(joining(",", "'l':[{}],", ""));
    String steps =
        "{'op':'compute','path':'/n','expression':'has(self.n) ? self.n + 1 : size(self)'},"
                .repeat(12)
            + "{'op':'compute','path':'/was','expression':'[{\\'all\\': self}]'},"
            + "{'op':'remove','path':'/m0','when':'self.n == 52 && self.exists(k, k == \\'was\\')'},"
            + "{'op':'each','path':'/l','steps':[{'op':'compute','path':'/n','expression':'root.n + size(self)'}]},"
            + "{'op':'move','from':'/n','path':'/last','when':'self == root'}";
    assertEquals(
        "{%s,'last':52,'was':[{'all':{%s,'n':52}}]}"
            .formatted(wide.replace("[{}],'m0':0", "[{'n':52}]"), wide),
        result(up(steps, "{" + wide + "}")));
  }

  @Test
  @Timeout(20)
  void aWideObjectIsNotCopiedForEachItemThatLooksAtItsKeys() {
    int size = 40_000;
    String instance =
        IntStream.range(0, size)
            .mapToObj("'m%d':0"::formatted)
            .collect(joining(",", "{'l':[" + "{},".repeat(size) + "{}],", "}"));
    String steps =
        "{'op':'compute','path':'/n','expression':'1'},".repeat(12)
            + "{'op':'each','path':'/l','steps':[{'op':'remove','path':'/x','when':'root.exists(k, true)'}]}";
    assertTrue(result(up(steps, instance)).endsWith("'n':1}"));
  }

  /** Repeats a text, as often as its arguments say. */
  private record Repeat(int times) implements MigrationFunction {
    @Override
    public String id() {
      return "repeat";
    }

    @Override
    public MigrationFunction withArguments(JsonObject arguments) {
      if (!arguments.containsKey("times")) {
        throw new IllegalArgumentException("give times");
      }
      return new Repeat(arguments.getInt("times"));
    }

    @Override
    public Optional<JsonValue> up(JsonValue value) {
      return Optional.of(Json.createValue(((JsonString) value).getString().repeat(times)));
    }
  }

  @Test
  void aPluginStepTakesAPathAndArguments() {
    Tenon tenon = new Engine(Limits.DEFAULTS, Plugins.of(new Repeat(0)));
    JsonValue next = next("{'op':'plugin','id':'repeat','path':'/a','arguments':{'times':2}}");
    assertEquals(
        "{'a':'xx','b':'y'}",
        result(
            tenon.migrate(
                List.of(OLD, next),
                json("{'a':'x','b':'y'}"),
                new MigrateOptions(1, false, false))));
    assertEquals(
        "/migration/0/arguments",
        assertThrows(TenonException.class, () -> tenon.admit(next("{'op':'plugin','id':'repeat'}")))
            .problem()
            .pointer());
  }
}
