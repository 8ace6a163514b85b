package dev.tenon.langchain4j;

import static jakarta.json.JsonValue.EMPTY_JSON_ARRAY;
import static jakarta.json.JsonValue.EMPTY_JSON_OBJECT;
import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.internal.JsonSchemaElementUtils;
import dev.langchain4j.model.chat.request.json.JsonObjectSchema;
import dev.langchain4j.model.chat.request.json.JsonRawSchema;
import dev.langchain4j.model.chat.request.json.JsonSchemaElement;
import dev.tenon.api.CheckedTool;
import dev.tenon.api.JsonValues;
import jakarta.json.JsonObject;
import jakarta.json.JsonReader;
import jakarta.json.JsonString;
import java.io.StringReader;
import java.util.LinkedHashMap;
import java.util.Map;

/** Converts between LangChain4j's tool specifications and JSON Schema. */
final class Specifications {
  /** The key in a tool's metadata for the text of the schema that its MCP server listed. */
  static final String SERVER_SCHEMA = "dev.tenon/inputSchema";

  private static final String CHECKED = "dev.tenon/checked";

  /** An MCP server can set any metadata, but only to a JSON value. */
  private enum Mark {
    BY_TENON
  }

  private Specifications() {}

  /** The tool as its MCP server listed it, or as LangChain4j would send it without strict mode. */
  static CheckedTool.Declaration declared(ToolSpecification tool) {
    JsonObjectSchema parameters =
        requireNonNullElse(tool.parameters(), JsonObjectSchema.builder().build());
    JsonObject schema =
        JsonValues.JSON.createObjectBuilder(JsonSchemaElementUtils.toMap(parameters)).build();
    if (tool.metadata().get(SERVER_SCHEMA) instanceof String text) {
      JsonObject listed = parse(text);
      // What the application's mapper has taken away must stay away.
      if (McpParameters.areUnchanged(schema, listed)) {
        return new CheckedTool.Declaration(tool.name(), tool.description(), listed);
      }
    }
    return new CheckedTool.Declaration(tool.name(), tool.description(), schema);
  }

  static JsonObject parse(String text) {
    try (JsonReader reader = JsonValues.JSON.createReader(new StringReader(text))) {
      return reader.readObject();
    }
  }

  /** LangChain4j rewrites every schema but a raw one, and the root cannot be raw. */
  static ToolSpecification sent(ToolSpecification tool, CheckedTool checked) {
    JsonObject schema = checked.schema();
    JsonObjectSchema root =
        JsonObjectSchema.builder()
            .description(schema.getString("description", null))
            .addProperties(raw(schema, "properties"))
            .required(
                schema
                    .getOrDefault("required", EMPTY_JSON_ARRAY)
                    .asJsonArray()
                    .getValuesAs(JsonString::getString))
            .definitions(raw(schema, "$defs"))
            .build();
    return tool.toBuilder()
        .name(checked.sentName())
        .parameters(tool.parameters() == null ? null : root)
        .addMetadata(CHECKED, Mark.BY_TENON)
        .strict(checked.isStrict())
        .build();
  }

  /** Whether it came from {@link #sent}. */
  static boolean isChecked(ToolSpecification tool) {
    return tool.metadata().get(CHECKED) == Mark.BY_TENON;
  }

  static JsonObject members(JsonObject schema, String keyword) {
    return schema.get(keyword) instanceof JsonObject members ? members : EMPTY_JSON_OBJECT;
  }

  private static Map<String, JsonSchemaElement> raw(JsonObject schema, String keyword) {
    Map<String, JsonSchemaElement> members = new LinkedHashMap<>();
    members(schema, keyword)
        .forEach((name, member) -> members.put(name, JsonRawSchema.from(JsonValues.text(member))));
    return members;
  }
}
