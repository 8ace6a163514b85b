package dev.tenon.langchain4j;

import static java.util.stream.Collectors.toSet;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tells an application's changes to an MCP tool's parameters from what the client itself loses. */
final class McpParameters {
  private McpParameters() {}

  /** Whether {@code read} says only what LangChain4j's client makes of the listed schema. */
  static boolean areUnchanged(JsonValue read, @Nullable JsonValue listed) {
    JsonObject server = listed instanceof JsonObject schema ? schema : JsonValue.EMPTY_JSON_OBJECT;
    return !(read instanceof JsonObject own)
        || own.entrySet().stream().allMatch(each -> agrees(each.getKey(), each.getValue(), server));
  }

  private static boolean agrees(String keyword, JsonValue read, JsonObject server) {
    JsonValue listed = server.get(keyword);
    return switch (keyword) {
      case "properties" -> membersAgree(read, Specifications.members(server, keyword));
      case "$defs" ->
          membersAgree(
              read, Specifications.members(server, listed == null ? "definitions" : keyword));
      case "items" -> areUnchanged(read, listed);
      case "anyOf" ->
          listed instanceof JsonArray branches
              ? branchesAgree(read.asJsonArray(), branches)
              : server.get("type") instanceof JsonArray types
                  && branchesAgree(
                      read.asJsonArray(), types.stream().map(McpParameters::ofType).toList());
      case "description" -> listed != null && text(read).equals(text(listed));
      case "enum", "required" -> texts(read).equals(texts(listed));
      // The client takes a value with no type for an object.
      case "type" -> read.equals(listed) || (listed == null && text(read).equals("object"));
      // It rewrites these two.
      case "$ref" -> listed != null;
      case "additionalProperties" -> read.equals(listed) || listed instanceof JsonObject;
      default -> read.equals(listed);
    };
  }

  private static boolean membersAgree(JsonValue read, JsonObject listed) {
    JsonObject own = read.asJsonObject();
    return own.keySet().equals(listed.keySet())
        && own.entrySet().stream()
            .allMatch(each -> areUnchanged(each.getValue(), listed.get(each.getKey())));
  }

  private static boolean branchesAgree(JsonArray read, List<JsonValue> listed) {
    return read.size() == listed.size()
        && IntStream.range(0, read.size()).allMatch(i -> areUnchanged(read.get(i), listed.get(i)));
  }

  private static JsonValue ofType(JsonValue type) {
    return JsonValues.object().add("type", type).build();
  }

  private static Set<String> texts(@Nullable JsonValue values) {
    return values instanceof JsonArray list
        ? list.stream().map(McpParameters::text).collect(toSet())
        : Set.of();
  }

  private static String text(JsonValue value) {
    return value instanceof JsonString string ? string.getString() : value.toString();
  }
}
