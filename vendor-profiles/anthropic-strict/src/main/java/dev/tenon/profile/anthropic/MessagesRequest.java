package dev.tenon.profile.anthropic;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObject;
import static dev.tenon.spi.protocol.JsonParts.mapObjects;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.RequestParts;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** Finds the tools, the format, the names of tools and the earlier calls in a request. */
record MessagesRequest(RequestParts parts) {
  private static final String NAME = "name";
  private static final String SCHEMA = "input_schema";
  private static final String EXAMPLES = "input_examples";

  JsonObject map(JsonObject request) {
    JsonObject sent = mapObjects(request, "tools", this::tool);
    sent = mapObject(sent, "tool_choice", choice -> renamed(choice, NAME));
    sent = mapObject(sent, "output_format", this::format);
    sent = mapObject(sent, "output_config", config -> mapObject(config, "format", this::format));
    sent =
        mapObject(
            sent,
            "context_management",
            management ->
                mapObjects(
                    management,
                    "edits",
                    each -> allRenamed(allRenamed(each, "exclude_tools"), "clear_tool_inputs")));
    return mapObjects(sent, "messages", message -> mapObjects(message, "content", this::block));
  }

  private JsonObject tool(JsonObject tool) {
    String type = text(tool, "type");
    if (type.isEmpty() || type.equals("custom")) {
      // Who may call a tool decides whether it can be strict. The type marks one without a schema.
      JsonObject definition = only(tool, NAME, "description", SCHEMA, "allowed_callers");
      return parts
          .tool(
              Call.NO_GROUP,
              has(tool, SCHEMA)
                  ? definition
                  : with(without(definition, "allowed_callers"), "type", "function"),
              tool.getBoolean("strict", false))
          .map(sent -> sent.replace(sent.withStrictness(withEncodedExamples(tool)), SCHEMA))
          .orElse(tool);
    }
    if (has(tool, NAME)) {
      parts.builtIn(text(tool, NAME));
    } else if (!type.equals("mcp_toolset")) {
      // The vendor runs an MCP server's tools, and their calls are blocks of another type.
      parts.unlistedTools();
    }
    return mapObject(
        tool,
        "url_sources",
        sources ->
            mapObject(
                sources,
                "client_tool_results",
                results -> mapObjects(results, "tools", this::block)));
  }

  /** The vendor refuses the whole request for an example that does not fit. */
  private JsonObject withEncodedExamples(JsonObject tool) {
    if (!(tool.get(EXAMPLES) instanceof JsonArray examples)) {
      return tool;
    }
    List<JsonValue> encoded =
        examples.stream().flatMap(each -> encoded(tool, each).stream()).toList();
    return encoded.isEmpty()
        ? without(tool, EXAMPLES)
        : with(tool, EXAMPLES, JsonValues.array(encoded));
  }

  private Optional<JsonValue> encoded(JsonObject named, JsonValue input) {
    return parts.arguments(Call.NO_GROUP, text(named, NAME), JsonValues.text(input));
  }

  private JsonObject format(JsonObject format) {
    return has(format, "schema")
        ? parts
            .format(requireNonNull(format.get("schema")))
            .map(sent -> with(format, "schema", sent.schema()))
            .orElse(format)
        : format;
  }

  private JsonObject block(JsonObject block) {
    return switch (block.getString("type", "")) {
      case "tool_use" -> has(block, "toolset_name") ? block : call(block);
      case "tool_result" -> mapObjects(block, "content", this::block);
      case "tool_search_tool_result" ->
          mapObject(block, "content", found -> mapObjects(found, "tool_references", this::block));
      case "tool_addition", "tool_removal" -> mapObject(block, "tool", this::block);
      case "tool_definition" -> mapObject(block, "definition", this::tool);
      case "tool_reference" -> renamed(renamed(block, NAME), "tool_name");
      default -> block;
    };
  }

  private JsonObject call(JsonObject call) {
    JsonObject named = renamed(call, NAME);
    return Optional.ofNullable(call.get("input"))
        .flatMap(input -> encoded(call, input))
        .map(input -> with(named, "input", input))
        .orElse(named);
  }

  private JsonObject renamed(JsonObject parent, String member) {
    return parent.get(member) instanceof JsonString name
        ? with(parent, member, sentName(name))
        : parent;
  }

  private JsonObject allRenamed(JsonObject parent, String member) {
    if (!(parent.get(member) instanceof JsonArray names)) {
      return parent;
    }
    List<JsonValue> sent =
        names.stream()
            .map(each -> each instanceof JsonString name ? JsonValues.string(sentName(name)) : each)
            .toList();
    return with(parent, member, JsonValues.array(sent));
  }

  private String sentName(JsonString name) {
    return parts.name(Call.NO_GROUP, name.getString());
  }
}
