package dev.tenon.langchain4j;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import jakarta.json.JsonValue;
import java.lang.reflect.Method;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpecificationsTest {
  private static final String LISTED =
      """
      {"type": "object", "required": ["mode"], "additionalProperties": false, "properties": {
        "mode": {"type": "string", "enum": ["read", "delete", null], "description": "How"},
        "path": {"type": "string", "pattern": "^/"},
        "size": {"type": ["integer", "null"], "minimum": 1},
        "order": {"oneOf": [{"type": "string"}, {"type": "integer"}]},
        "note": {"anyOf": [{"type": "string", "maxLength": 9}, {"type": "null"}]},
        "any": true,
        "pair": {"type": "array", "description": null},
        "either": {"type": ["array", "object", "boolean"]},
        "tags": {"type": "object", "additionalProperties": {"type": "string"}},
        "rows": {"type": "array", "items": {"type": "object", "properties": {"force": {"type": "boolean"}}}},
        "to": {"$ref": "#/definitions/place", "description": "Where"}},
       "definitions": {"place": {"type": "object", "properties": {"city": {"type": "string"}}}}}
      """;

  @Test
  void takesTheServersSchemaIfOnlyTheClientHasLostParts() throws Exception {
    assertEquals(Specifications.parse(LISTED), declaredAfterMappingTo(LISTED));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          , "delete"                    | ''
          "pattern": "^/"               | "enum": ["/tmp"]
          "required": ["mode"]          | "required": ["mode", "path"]
          "force": {"type": "boolean"}  | ''
          "city": {"type": "string"}    | ''
          , {"type": "null"}            | ''
          "object", "boolean"           | "object"
          "How"                         | "Wie"
          """)
  void keepsWhatAMapperHasChanged(String before, String after) throws Exception {
    assertNotEquals(
        Specifications.parse(LISTED), declaredAfterMappingTo(LISTED.replace(before, after)));
  }

  /** Reads the parameters with the MCP client's own converter. */
  private static JsonValue declaredAfterMappingTo(String schema) throws Exception {
    Method convert =
        Class.forName("dev.langchain4j.mcp.client.ToolSpecificationHelper")
            .getDeclaredMethod("jsonNodeToJsonSchemaElement", JsonNode.class);
    convert.setAccessible(true);
    return Specifications.declared(
            ToolSpecification.builder()
                .name("file")
                .parameters(
                    (JsonObjectSchema) convert.invoke(null, new ObjectMapper().readTree(schema)))
                .addMetadata(Specifications.SERVER_SCHEMA, LISTED)
                .build())
        .schema();
  }
}
