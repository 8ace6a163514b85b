package dev.tenon.engine;

import static dev.tenon.engine.Fixtures.STRICT;
import static dev.tenon.engine.Fixtures.TENON;
import static dev.tenon.engine.Fixtures.admit;
import static dev.tenon.engine.Fixtures.bytes;
import static dev.tenon.engine.Fixtures.json;
import static dev.tenon.engine.Fixtures.refusal;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Change;
import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Problem;
import dev.tenon.api.Side;
import dev.tenon.api.ToolSet;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.vendor.lower.SchemaCounts;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What happens around a model call: tool sets, bindings, decoding, repair and feedback. */
class ModelLoopTest {
  private static final String MAP =
      "{'type':'object','additionalProperties':{'type':'integer','maximum':9}}";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        MAP + "|{'value':[{'key':'SECRET','value':1},{'key':'SECRET','value':2}]}|/*",
        MAP + "|{'value':{'SECRET':1}}|``",
        MAP + "|{'value':[],'SECRET':1}|``",
        "{'properties':{'a':{'type':'integer'}},'additionalProperties':true}|{'a':1,'other_members':[{'key':'a','value':'2'}]}|/*",
        "{'properties':{'a':true}}|{'a':'SECRET'}|/a",
        "{'prefixItems':[{'type':'string'},{'type':'string'}],'items':false}|{'item_1':null,'item_2':'SECRET'}|/0"
      })
  void anAnswerWithNoOneMeaningIsUndecodable(String schema, String answer, String pointer) {
    Verdict.Rejected rejected =
        (Verdict.Rejected) Fixtures.verdict(admit(schema), json(answer), STRICT.withFeedback());
    assertEquals(Code.UNDECODABLE, rejected.getCode());
    assertEquals(pointer, rejected.getPointer());
    assertFalse(rejected.toString().contains("SECRET"));
  }

  @Test
  void feedbackIsLocatedInTheShapeThatTheModelSaw() {
    Verdict.Rejected rejected =
        (Verdict.Rejected)
            admit(MAP)
                .validate(
                    json("{'value':[{'key':'a','value':1},{'key':'SECRET','value':10}]}"),
                    STRICT.withFeedback());
    assertEquals("/*", rejected.getPointer());
    assertEquals(
        "The answer was rejected. Correct the following and try again:\n- /value/1/value must be at most 9",
        ((JsonString) rejected.feedback()).getString());
  }

  @Test
  void feedbackOnANamedMemberAmongTheOthersPointsAtItsKey() {
    Verdict.Rejected rejected =
        (Verdict.Rejected)
            admit(
                    "{'type':'object','properties':{'a':{'type':'string'}},'additionalProperties':{'type':'string'}}")
                .validate(
                    json("{'a':'1','other_members':[{'key':'a','value':'2'}]}"),
                    STRICT.withFeedback());
    assertTrue(rejected.feedback().toString().contains("- /other_members/0/key is given twice"));
  }

  @Test
  void aToolFormSaysWhichOfItsOptionsAreOnlyWording() {
    String tool = "{'name':'t','input_schema':{'type':'object'}%s}";
    AdmittedContract plain = TENON.admit(json(tool.formatted("")));
    assertTrue(
        TENON.differsOnlyInWording(
            plain, TENON.admit(json(tool.formatted(",'input_examples':[{}]")))));
    assertFalse(
        TENON.differsOnlyInWording(
            plain, TENON.admit(json(tool.formatted(",'defer_loading':true")))));
  }

  @Test
  void feedbackOnARepeatedKeyPointsAtTheKey() {
    Verdict.Rejected rejected =
        (Verdict.Rejected)
            admit(MAP)
                .validate(
                    json("{'value':[{'key':'a','value':1},{'key':'a','value':2}]}"),
                    STRICT.withFeedback());
    assertTrue(rejected.feedback().toString().contains("- /value/1/key is given twice"));
  }

  @Test
  void feedbackOnABadKeyPointsAtTheKey() {
    Verdict.Rejected rejected =
        (Verdict.Rejected)
            admit(
                    "{'type':'object','propertyNames':{'maxLength':2},'additionalProperties':{'type':'integer'}}")
                .validate(json("{'value':[{'key':'long','value':1}]}"), STRICT.withFeedback());
    assertTrue(
        rejected.feedback().toString().contains("- /value/0/key must have a key"),
        rejected::toString);
  }

  @Test
  void anAnswersTextDecodesAsItsTreeDoes() {
    AdmittedContract contract =
        admit(
            "{'type':'object','properties':{'a':{'type':'string'},'b':{'type':'array','items':{'type':'number'}},'c':{}}}");
    Verdict verdict =
        contract.validate(bytes("{ 'c':'[1, {}]',\n'a': null, 'b': [ -1.50, 1e2 ] }"), STRICT);
    JsonValue instance = ((Verdict.Accepted) verdict).instance();
    assertEquals("{\"c\":[1,{}],\"b\":[-1.50,1E+2]}", instance.toString());
    assertEquals(json("{'b':[-1.50,1e2],'c':[1,{}]}"), instance);
    assertEquals(
        Code.INVALID_JSON,
        ((Verdict.Rejected) contract.validate(bytes("{'a':null,'a':'x'}"), STRICT)).getCode());
  }

  @Test
  void aNumberThatGrowsWhenItIsRespeltIsStillDecoded() {
    AdmittedContract contract = admit("{'type':'object','properties':{'n':{'type':'number'}}}");
    byte[] answer = bytes("{'n':" + "1".repeat(998) + "e9}");
    assertEquals(
        new Verdict.Accepted(TENON.parse(answer), null), contract.validate(answer, STRICT));
  }

  @Test
  void brokenArgumentsAreARejectionThatTheModelCanFix() {
    Verdict.Rejected rejected =
        (Verdict.Rejected) admit(MAP).validate(bytes("{'value':[SECRET"), STRICT.withFeedback());
    assertEquals(Code.INVALID_JSON, rejected.getCode());
    assertTrue(rejected.feedback().toString().contains("The answer is not valid JSON"));
    assertFalse(rejected.toString().contains("SECRET"));
  }

  @Test
  void anotherLetterCaseDecodesOnlyWhenItIsUnambiguous() {
    AdmittedContract contract = admit("{'properties':{'a':{'enum':['red','mw','MW']}}}");
    assertEquals(
        new Verdict.Accepted(json("{'a':'red'}"), null),
        contract.validate(json("{'a':'Red'}"), STRICT));
    assertEquals(
        new Verdict.Accepted(json("{'a':'MW'}"), null),
        contract.validate(json("{'a':'MW'}"), STRICT));
    assertEquals(
        "enum", ((Verdict.Rejected) contract.validate(json("{'a':'Mw'}"), STRICT)).getKeyword());
  }

  @Test
  void repairParsesOnlyWhereNoStringCouldBeValid() {
    AdmittedContract contract =
        admit(
            "{'properties':{'o':"
                + MAP
                + ",'s':{'type':['string','array']},'n':{'type':'integer'},'free':true}}");
    JsonValue sent = json("{'o':'{\\'k\\':\\'7\\'}','s':'[1]','n':'12','free':'3'}");
    assertInstanceOf(Verdict.Rejected.class, contract.validate(sent, ValidateOptions.DEFAULTS));
    assertEquals(
        new Verdict.Accepted(
            json("{'o':{'k':7},'s':'[1]','n':12,'free':'3'}"),
            List.of(
                new Verdict.Repair("/o", "object"),
                new Verdict.Repair("/o/*", "number"),
                new Verdict.Repair("/n", "number"))),
        contract.validate(sent, ValidateOptions.DEFAULTS.withRepair()));
    assertInstanceOf(
        Verdict.Rejected.class,
        contract.validate(json("{'n':'1.5'}"), ValidateOptions.DEFAULTS.withRepair()));
  }

  @Test
  void repairComesBeforeDecoding() {
    Verdict verdict =
        admit(MAP)
            .validate(json("{'value':'[{\\'key\\':\\'k\\',\\'value\\':1}]'}"), STRICT.withRepair());
    assertEquals(
        new Verdict.Accepted(json("{'k':1}"), List.of(new Verdict.Repair("/value", "array"))),
        verdict);
  }

  @Test
  void aBindingTellsApartTwoMeaningsOfOneSchema() {
    AdmittedContract optional = admit("{'type':'object','properties':{'a':{'type':'string'}}}");
    AdmittedContract nullable =
        admit("{'type':'object','properties':{'a':{'type':['string','null']}},'required':['a']}");
    assertEquals(optional.compile("strict").schema(), nullable.compile("strict").schema());
    ValidateOptions bound = STRICT.withBinding(optional.compile("strict").binding());
    assertEquals(
        new Verdict.Accepted(json("{}"), null), optional.validate(json("{'a':null}"), bound));
    assertEquals(
        Code.BINDING_MISMATCH, refusal(() -> nullable.validate(json("{'a':null}"), bound)).code());
  }

  @Test
  void aResultIsCheckedAgainstTheOutputSchema() {
    ValidateOptions output = ValidateOptions.DEFAULTS.withSide(Side.OUTPUT);
    AdmittedContract tool =
        TENON.admit(
            json("{'name':'t','inputSchema':{'type':'object'},'outputSchema':{'type':'array'}}"));
    assertEquals(Verdict.Accepted.PLAIN, tool.validate(json("[]"), output));
    assertInstanceOf(Verdict.Rejected.class, tool.validate(json("{}"), output));
    assertEquals(
        Code.INVALID_REQUEST, refusal(() -> admit(MAP).validate(json("{}"), output)).code());
  }

  @Test
  void aToolWithEmptyParametersTakesNoArguments() {
    assertEquals(
        json("{'type':'object','properties':{},'required':[],'additionalProperties':false}"),
        TENON
            .admit(json("{'type':'function','name':'now','parameters':{}}"))
            .compile("strict")
            .schema());
  }

  @Test
  void aRetiredVersionIsNoLongerRead() {
    AdmittedContract retired =
        TENON.admit(json("{'name':'t','schema':true,'readableUntil':'2001-01-01'}"));
    assertEquals(
        Code.VERSION_RETIRED,
        ((Verdict.Rejected) retired.validate(json("1"), ValidateOptions.DEFAULTS)).getCode());
  }

  @Test
  void aLimitIsWordedAsTheVendorsOnItsDay() {
    List<Change> changes =
        admit("{'items':{'items':{'items':{'items':{'type':'string'}}}}}")
            .compile("strict")
            .changes();
    assertTrue(
        changes.contains(
            new Change(
                "/items/items/items",
                "max-depth",
                Change.Effect.RESHAPED,
                "Acme (as documented on 2027-01-02) takes at most 4 levels of nesting, so this travels as JSON text in a string")),
        changes::toString);
  }

  @Test
  void aSchemaThatNothingSatisfiesIsNotCompilable() {
    assertEquals(
        Code.NOT_COMPILABLE,
        refusal(() -> admit("{'type':'string','enum':[1]}").compile("strict")).code());
  }

  @Test
  void theToolsOfASetThatCompileCanAllBeSentTogether() {
    String threeUnions =
        "{'properties':{'a':{'type':'string'},'b':{'type':'string'},'c':{'type':'string'}}}";
    List<JsonValue> tools =
        Stream.of(
                "'a.b','schema':" + threeUnions,
                "'bad','schema':{'type':7}",
                "'a.b','schema':" + MAP,
                "'greedy','schema':" + threeUnions,
                "'a_b','schema':" + MAP,
                "'a b','schema':" + MAP,
                "'fourth','schema':" + MAP)
            .map(rest -> json("{'name':" + rest + "}"))
            .toList();
    ToolSet set = TENON.compile(tools, "strict");
    List<String> outcomes =
        set.results().stream()
            .map(
                result ->
                    result instanceof CompileResult tool
                        ? tool.envelopes().getJsonObject("tool").getString("name")
                        : ((Problem) result).code().name())
            .map(name -> set.names().getOrDefault(name, name))
            .toList();
    assertEquals(
        List.of(
            "a.b",
            "INVALID_CONTRACT",
            "INVALID_CONTRACT",
            "NOT_COMPILABLE",
            "a_b",
            "a b",
            "NOT_COMPILABLE"),
        outcomes);
    assertEquals(2, set.names().size());
  }

  @Test
  void aNullableUnionCountsOnceAgainstTheVendorsUnions() {
    String members =
        IntStream.range(0, 5)
            .mapToObj(index -> "'m" + index + "':{'type':['string','number','null']}")
            .collect(joining(","));
    assertEquals(
        5,
        SchemaCounts.of(admit("{'properties':{" + members + "}}").compile("strict").schema())
            .unions());
  }
}
