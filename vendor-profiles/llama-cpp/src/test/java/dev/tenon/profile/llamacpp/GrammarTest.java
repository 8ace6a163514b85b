package dev.tenon.profile.llamacpp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.StringReader;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the kit's checks of one schema cannot see. */
class GrammarTest {
  private static final Tenon TENON = Tenon.builder().build();
  private static final ValidateOptions OPTIONS = ValidateOptions.DEFAULTS.withProfile("llama-cpp");

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
          {'type':'string','pattern':'^[a-z]+$','maxLength':8} ; {'type':'string','pattern':'^[a-z]{1,8}$'}
          {'type':'string','minLength':1,'maxLength':5000}     ; {'type':'string','minLength':1}
          {'type':'string','format':'date','maxLength':10}     ; {'type':'string','format':'date'}
          {'type':'integer','minimum':1.5,'exclusiveMaximum':9}; {'type':'integer','minimum':2,'maximum':8}
          {'type':'number','minimum':0}                        ; {'type':'number'}
          """)
  void sendsOnlyWhatIsEnforced(String member, String expected) {
    JsonObject sent =
        compile("{'m':" + member + "}").getJsonObject("properties").getJsonObject("m");
    assertEquals(
        json(expected), JsonValues.JSON.createObjectBuilder(sent).remove("description").build());
  }

  @Test
  void toolsDoNotShareTheNamesOfDefinitions() {
    String members = "{'next':{'$ref':'#'},'kind':{'const':'%s'}}";
    Set<String> first = compile(members.formatted("a")).getJsonObject("$defs").keySet();
    Set<String> second = compile(members.formatted("b")).getJsonObject("$defs").keySet();
    assertEquals(1, first.size());
    assertNotEquals(first, second);
  }

  @Test
  void aValueThatNeedsEscapesStillTravels() {
    AdmittedContract contract = admit("{'$ref':{'type':'string','pattern':'^.\\\\n$'}}");
    JsonObject members = contract.compile("llama-cpp").schema().getJsonObject("properties");
    assertTrue(members.keySet().iterator().next().startsWith("_ref_"));
    assertEquals("accepted", contract.encode(json("{'$ref':'\\'\\n'}"), OPTIONS).getStatus());
  }

  private static JsonObject compile(String members) {
    return admit(members).compile("llama-cpp").schema();
  }

  private static AdmittedContract admit(String members) {
    return TENON.admit(
        json("{'name':'t','schema':{'type':'object','properties':" + members + "}}"));
  }

  private static JsonValue json(String text) {
    return JsonValues.JSON.createReader(new StringReader(text.replace('\'', '"'))).readValue();
  }
}
