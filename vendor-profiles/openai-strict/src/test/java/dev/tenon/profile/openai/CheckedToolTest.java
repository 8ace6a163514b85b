package dev.tenon.profile.openai;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.CheckedTool;
import dev.tenon.api.CheckedTool.Declaration;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import java.util.List;
import org.junit.jupiter.api.Test;

class CheckedToolTest {
  private static final Tenon TENON = Tenon.builder().build();
  private static final String CLOSED = "{\"type\": \"object\", \"additionalProperties\": false}";

  @Test
  void namesAToolThatCannotBeSent() {
    for (Declaration bad : List.of(tool("second", "{\"type\": 7}"), tool("first", CLOSED))) {
      String detail =
          assertThrows(TenonException.class, () -> compile(tool("first", CLOSED), bad))
              .problem()
              .detail();
      assertTrue(detail.startsWith("the tool \"" + bad.name() + "\" cannot be sent: "), detail);
    }
  }

  @Test
  void readsMissingArgumentsAsNone() {
    CheckedTool tool = compile(tool("ping", CLOSED)).get(0);
    assertEquals("{}", tool.call(null, arguments -> arguments, feedback -> feedback));
  }

  @Test
  void refusesTextThatIsBrokenOrPastALimit() {
    CheckedTool tool = compile(tool("ping", CLOSED)).get(0);
    for (String text : List.of("{\"a\": ", "[".repeat(100_000))) {
      assertEquals("refused", tool.call(text, arguments -> "ran", feedback -> "refused"));
    }
  }

  @Test
  void describesEachReferenceByItsOwnWordsAndWritesItOut() {
    String schema =
        """
        {"type": "object", "required": ["from", "to", "$ref"], "properties": {
          "from": {"$ref": "#/$defs/a", "description": "Origin."},
          "to": {"$ref": "#/$defs/a"},
          "$ref": {"$ref": "#/$defs/a", "description": "Stop."}},
         "$defs": {"a": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string"}}}}}
        """;
    CheckedTool tool = compile(tool("ship", schema)).get(0);

    assertEquals(
        List.of("Origin.", "", "Stop."),
        tool.schema().getJsonObject("properties").values().stream()
            .map(each -> each.asJsonObject().getString("description", ""))
            .toList());
    assertEquals(
        tool.schema().getValue("/$defs/a"), tool.inlinedSchema().getValue("/properties/to"));
    assertEquals(
        tool.schema().getValue("/$defs/a"),
        tool.inlinedSchema().getValue("/properties/$ref/anyOf/0"));
    assertFalse(tool.inlinedSchema().containsKey("$defs"));
  }

  @Test
  void doesNotWriteOutARecursiveSchema() {
    CheckedTool tool =
        compile(
                tool(
                    "list",
                    "{\"type\": \"object\", \"properties\": {\"next\": {\"$ref\": \"#\"}}}"))
            .get(0);

    assertEquals(
        Code.LIMIT_EXCEEDED,
        assertThrows(TenonException.class, tool::inlinedSchema).problem().code());
  }

  private static List<CheckedTool> compile(Declaration... tools) {
    return CheckedTool.compile(TENON, "openai-strict", List.of(tools));
  }

  private static Declaration tool(String name, String schema) {
    return new Declaration(name, null, TENON.parse(JsonValues.utf8(schema)));
  }
}
