package dev.tenon.profile.forms;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.spi.ToolForm;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the tools in one request of OpenAI, Anthropic, Gemini or Bedrock. */
final class RequestTools {
  private static final List<String> PLACES =
      List.of("/tools", "/functions", "/toolConfig/tools", "/config/tools");

  private static final List<String> DECLARATIONS =
      List.of("functionDeclarations", "function_declarations");

  /** Gemini's and Bedrock's own entries are known by their member, here without case or "_". */
  private static final Set<String> BUILT_IN =
      Set.of(
          "googlesearch",
          "googlesearchretrieval",
          "googlemaps",
          "enterprisewebsearch",
          "retrieval",
          "filesearch",
          "urlcontext",
          "codeexecution",
          "computeruse",
          "mcpservers",
          "cachepoint",
          "systemtool");

  /** The types of a function and of a bare schema. Vendors keep adding others for their tools. */
  private static final Set<String> CONTRACT_TYPES =
      Set.of("function", "object", "array", "string", "number", "integer", "boolean", "null");

  private final List<ToolForm> forms;
  private final Map<String, JsonValue> found = new LinkedHashMap<>();

  RequestTools(List<ToolForm> forms) {
    this.forms = forms;
  }

  Optional<Map<String, JsonValue>> in(JsonValue request) {
    // A plain list is answered item by item, so nothing is left out of it.
    if (isGroup(request)
        || (request instanceof JsonArray list && list.stream().anyMatch(RequestTools::isGroup))) {
      addAll("", request, false);
      return Optional.of(found);
    }
    boolean isRequest = false;
    for (String place : PLACES) {
      JsonValue tools = Pointers.follow(request, Pointers.parse(place).orElseThrow());
      if (tools != null && (tools instanceof JsonArray || isGroup(tools))) {
        addAll(place, tools, place.equals("/functions"));
        isRequest = true;
      }
    }
    return isRequest ? Optional.of(found) : Optional.empty();
  }

  private static boolean isGroup(JsonValue entry) {
    return groupMember(entry).isPresent();
  }

  /** The member in which an entry lists other tools. */
  private static Optional<String> groupMember(JsonValue entry) {
    boolean isNamespace = JsonValues.string("namespace").equals(Pointers.step(entry, "type"));
    return (isNamespace ? Stream.of("tools") : DECLARATIONS.stream())
        .filter(member -> Pointers.step(entry, member) instanceof JsonArray)
        .findFirst();
  }

  private void addAll(String at, JsonValue entries, boolean areFunctions) {
    if (entries instanceof JsonArray list) {
      for (int index = 0; index < list.size(); index++) {
        add(at + "/" + index, list.get(index), areFunctions);
      }
    } else {
      add(at, entries, areFunctions);
    }
  }

  private void add(String at, JsonValue entry, boolean isFunction) {
    String group = groupMember(entry).orElse(null);
    if (!(entry instanceof JsonObject tool)) {
      found.put(at, entry);
    } else if (group != null) {
      addAll(at + "/" + group, tool.getJsonArray(group), DECLARATIONS.contains(group));
    } else if (isFunction && !isDefined(tool) && !tool.containsKey("type")) {
      // It takes no arguments, which only its place told.
      found.put(at, JsonValues.JSON.createObjectBuilder(tool).add("type", "function").build());
    } else if (isDefined(tool) || !isBuiltIn(tool)) {
      found.put(at, tool);
    }
  }

  /** Whether it has a wrapper, or a name and a schema. */
  private boolean isDefined(JsonObject tool) {
    return forms.stream()
        .anyMatch(
            form ->
                (form.wrapper() != null && tool.containsKey(form.wrapper()))
                    || (tool.containsKey("name") && tool.containsKey(form.schemaPath().get(0))));
  }

  private static boolean isBuiltIn(JsonObject tool) {
    return tool.get("type") instanceof JsonString type
        ? !tool.containsKey("properties")
            && !CONTRACT_TYPES.contains(type.getString().toLowerCase(Locale.ROOT))
        : tool.keySet().stream()
            .anyMatch(key -> BUILT_IN.contains(key.replace("_", "").toLowerCase(Locale.ROOT)));
  }
}
