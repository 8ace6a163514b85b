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
import jakarta.json.JsonString;
import java.util.LinkedHashMap;
import java.util.Map;

/** Converts between LangChain4j's tool specifications and JSON Schema. */
final class Specifications {
  private Specifications() {}

  /** The tool as LangChain4j would send it without strict mode. */
  static CheckedTool.Declaration declared(ToolSpecification tool) {
    Map<String, Object> schema =
        JsonSchemaElementUtils.toMap(
            requireNonNullElse(tool.parameters(), JsonObjectSchema.builder().build()));
    return new CheckedTool.Declaration(
        tool.name(), tool.description(), JsonValues.JSON.createObjectBuilder(schema).build());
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
        .parameters(root)
        .strict(checked.isStrict())
        .build();
  }

  private static Map<String, JsonSchemaElement> raw(JsonObject schema, String keyword) {
    Map<String, JsonSchemaElement> members = new LinkedHashMap<>();
    schema
        .getOrDefault(keyword, EMPTY_JSON_OBJECT)
        .asJsonObject()
        .forEach((name, member) -> members.put(name, JsonRawSchema.from(JsonValues.text(member))));
    return members;
  }
}
