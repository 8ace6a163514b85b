package dev.tenon.profile.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Problem;
import dev.tenon.api.Side;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ToolCasesTest {
  private static final Tenon TENON =
      Tenon.builder().onlyPlugins(new McpProfile(), new ChatGptAppProfile()).build();

  @TestFactory
  Stream<DynamicTest> mcp() throws IOException {
    return cases("mcp.json");
  }

  @TestFactory
  Stream<DynamicTest> chatGptApp() throws IOException {
    return cases("chatgpt-app.json");
  }

  @Test
  void repairPutsABareValueInItsWrapper() {
    AdmittedContract contract = TENON.admit(TENON.parse("{\"type\":\"array\"}".getBytes(UTF_8)));
    JsonValue bare = Trees.array().add(1).build();
    Verdict.Accepted accepted =
        (Verdict.Accepted)
            contract.validate(bare, ValidateOptions.DEFAULTS.withProfile("mcp").withRepair());
    assertEquals(bare, accepted.instance());
    assertEquals(Verdict.Slip.BARE_VALUE, accepted.repairs().get(0).slip());
  }

  private static Stream<DynamicTest> cases(String file) throws IOException {
    byte[] cases = Files.readAllBytes(Path.of("src/test/resources/tools", file));
    return TENON.parse(cases).asJsonArray().getValuesAs(JsonObject.class).stream()
        .map(each -> dynamicTest(each.getString("about"), () -> check(each)));
  }

  /** A case gives either the refusal, or the changes and some of the tool's parts by pointer. */
  private static void check(JsonObject given) {
    AdmittedContract contract = TENON.admit(given.get("contract"));
    String profile = given.getString("profile");
    if (given.containsKey("refusedAt")) {
      Problem problem =
          assertThrows(TenonException.class, () -> contract.compile(profile)).problem();
      assertEquals(Code.NOT_COMPILABLE, problem.code());
      assertEquals(given.getString("refusedAt"), problem.pointer());
      assertTrue(
          Pattern.compile(given.getString("detail")).matcher(problem.detail()).find(),
          problem.detail());
      return;
    }
    CompileResult result = contract.compile(profile);
    JsonObject tool = result.envelopes().getJsonObject("tool");
    given
        .getJsonObject("tool")
        .forEach(
            (pointer, expected) -> {
              boolean present = Trees.JSON.createPointer(pointer).containsValue(tool);
              assertEquals(expected, present ? tool.getValue(pointer) : JsonValue.NULL, pointer);
            });
    assertEquals(
        given.getJsonArray("changes").getValuesAs(JsonString::getString),
        result.changes().stream()
            .map(each -> (each.rule() + " " + each.pointer()).strip())
            .toList());
  }

  @Test
  void aWrappedResultIsDecodedOnlyWhereTheRevisionWrapsIt() {
    AdmittedContract contract =
        admit("{'name':'count','schema':{'type':'object'},'outputSchema':{'type':'integer'}}");
    ValidateOptions output = ValidateOptions.DEFAULTS.withSide(Side.OUTPUT);
    JsonValue wrapped = json("{'value':3}");
    assertTrue(
        contract.validate(wrapped, output.withProfile("mcp@2025-11-25"))
            instanceof Verdict.Accepted);
    assertTrue(contract.validate(wrapped, output.withProfile("mcp")) instanceof Verdict.Rejected);
    assertTrue(contract.validate(json("3"), output.withProfile("mcp")) instanceof Verdict.Accepted);
  }

  @Test
  void feedbackIsTheRevisionsErrorResult() {
    AdmittedContract contract =
        admit("{'name':'tag','schema':{'type':'array','items':{'maximum':5}}}");
    String result =
        "'content':[{'type':'text','text':'The answer was rejected. Correct the following and try"
            + " again:\\n- /value/0 must be at most 5'}],'isError':true}";
    assertEquals(json("{" + result), feedback(contract, "mcp@2025-06-18"));
    assertEquals(json("{'resultType':'complete'," + result), feedback(contract, "mcp"));
  }

  private static JsonValue feedback(AdmittedContract contract, String profile) {
    ValidateOptions options = ValidateOptions.DEFAULTS.withProfile(profile).withFeedback();
    return ((Verdict.Rejected) contract.validate(json("{'value':[6]}"), options)).feedback();
  }

  private static AdmittedContract admit(String contract) {
    return TENON.admit(json(contract));
  }

  private static JsonValue json(String text) {
    return TENON.parse(text.replace('\'', '"').getBytes(UTF_8));
  }
}
