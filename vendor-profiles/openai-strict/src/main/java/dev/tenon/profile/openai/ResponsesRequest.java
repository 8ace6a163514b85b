package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObject;
import static dev.tenon.spi.protocol.JsonParts.mapObjects;
import static dev.tenon.spi.protocol.JsonParts.with;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.RequestParts;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Where a request to the Responses API has tools, a format and earlier calls. */
record ResponsesRequest(JsonObject request, RequestParts parts) {
  private static final String TOOLS = "tools";
  private static final String INPUT = "input";
  private static final String UPDATE = "configuration_update";

  JsonObject mapped() {
    if (has(request, "prompt")) {
      parts.unlistedTools();
    }
    JsonObject formatted = formatHolder();
    JsonObject sent = tools(withFormat(request, formatted), Call.NO_GROUP);
    sent =
        mapObject(sent, "tool_choice", choice -> mapObjects(chosen(choice), TOOLS, this::chosen));
    return mapObjects(
        withoutIncompleteReasoning(sent), INPUT, item -> item(withFormat(item, formatted)));
  }

  /** The request, or the last of its items that changes the format. */
  private JsonObject formatHolder() {
    JsonObject holder = request;
    for (JsonValue each : input(request)) {
      if (each instanceof JsonObject item
          && ResponsesOutput.is(item, UPDATE)
          && has(item, "text")) {
        holder = item;
      }
    }
    return holder;
  }

  @SuppressWarnings("ReferenceEquality") // Only one place decides the answer's format.
  private JsonObject withFormat(JsonObject object, JsonObject holder) {
    return object == holder
        ? mapObject(object, "text", text -> mapObject(text, "format", this::format))
        : object;
  }

  private JsonObject format(JsonObject format) {
    if (has(format, "schema")) {
      refuseBackground();
    }
    return OpenAiProtocol.mapFormat(format, parts);
  }

  private JsonObject item(JsonObject item) {
    return switch (item.getString("type", "")) {
      case ResponsesOutput.FUNCTION_CALL, "function_call_output" -> call(item);
      case "additional_tools" -> tools(item, Call.NO_GROUP);
      // What the vendor's own search found is already in its shape.
      case "tool_search_output" ->
          item.getString("execution", "").equals("server") ? item : tools(item, Call.NO_GROUP);
      case UPDATE -> mapObject(item, TOOLS, this::update);
      default -> item;
    };
  }

  private JsonObject update(JsonObject update) {
    UnaryOperator<JsonObject> entry =
        each ->
            mapObject(
                mapObject(each, "definition", tool -> tool(tool, Call.NO_GROUP)),
                "reference",
                this::chosen);
    return mapObjects(
        mapObjects(mapObjects(update, "replace", entry), "add", entry), "remove", this::chosen);
  }

  private JsonObject tools(JsonObject holder, String namespace) {
    return mapObjects(holder, TOOLS, tool -> tool(tool, namespace));
  }

  private JsonObject tool(JsonObject tool, String namespace) {
    String name = tool.getString("name", "");
    if (ResponsesOutput.is(tool, "namespace")) {
      return tools(tool, name);
    }
    if (!ResponsesOutput.is(tool, "function")) {
      return tool;
    }
    refuseBackground();
    // Without "strict", the vendor would try strict mode on a schema that was not made for it.
    return OpenAiProtocol.compile(ResponsesOutput.group(namespace, name), tool, parts)
        .map(
            sent ->
                with(
                    sent.replace(tool, "parameters"),
                    "strict",
                    sent.isStrict() ? JsonValue.TRUE : JsonValue.FALSE))
        .orElse(tool);
  }

  private JsonObject chosen(JsonObject choice) {
    return ResponsesOutput.is(choice, "function") ? call(choice) : choice;
  }

  private JsonObject call(JsonObject call) {
    return ResponsesOutput.renamed(
        call, OpenAiProtocol.mapCall(ResponsesOutput.group(call), call, parts));
  }

  private void refuseBackground() {
    if (request.getBoolean("background", false)) {
      throw new TenonException(
          Code.INVALID_REQUEST,
          "\"background\" cannot be used with function tools or a schema, because the answer is fetched later, when it can be neither checked nor decoded; use \"stream\" instead");
    }
  }

  /** The vendor refuses reasoning without the item that it led to, which the client never got. */
  private static JsonObject withoutIncompleteReasoning(JsonObject request) {
    List<JsonValue> items = input(request);
    List<JsonValue> rest =
        IntStream.range(0, items.size())
            .filter(
                index ->
                    !(index + 1 < items.size()
                        && items.get(index) instanceof JsonObject item
                        && ResponsesOutput.is(item, ResponsesOutput.REASONING)
                        && ResponsesOutput.isIncomplete(item)))
            .mapToObj(items::get)
            .toList();
    return rest.size() == items.size() ? request : with(request, INPUT, JsonValues.array(rest));
  }

  private static List<JsonValue> input(JsonObject request) {
    return request.get(INPUT) instanceof JsonArray items ? items : List.of();
  }
}
