package dev.tenon.fuzz;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The calls and texts that a vendor's SDK would take from an answer. It shares no code with the
 * protocols, and reads with Parsson.
 */
final class SdkReading {
  record Call(String name, String arguments, boolean hasNamespace) {}

  boolean hasError;

  /** Whether some text is no string, or is in a line of bare JSON, which only Tenon reads. */
  boolean hasOddText;

  /** Whether each block of a streamed message has the index of its place, as the SDKs assume. */
  boolean isInOrder = true;

  private final List<Call> calls = new ArrayList<>();

  /** The calls and texts that come in fragments, by their places. */
  private final Map<String, Call> growing = new LinkedHashMap<>();

  private final Map<String, String> texts = new TreeMap<>();

  /** The blocks of a streamed message, in the order in which they were started. */
  private final List<JsonValue> blocks = new ArrayList<>();

  SdkReading(String protocol, String answer, boolean isStreamed) {
    hasOddText = isStreamed && answer.lines().anyMatch(line -> line.startsWith("{"));
    for (JsonValue message : isStreamed ? events(answer) : chunks(answer)) {
      hasError |=
          at(message, "error").findAny().isPresent()
              || string(message, "type").matches("error|response.failed");
      switch (protocol) {
        case "openai-chat" -> chat(message, isStreamed);
        case "openai-responses" -> responses(message, isStreamed);
        case "anthropic-messages" -> messages(message, isStreamed);
        case "gemini-generate-content" -> gemini(message);
        default -> throw new IllegalArgumentException("no reading of " + protocol);
      }
    }
  }

  List<Call> calls() {
    return Stream.concat(calls.stream(), growing.values().stream()).toList();
  }

  List<String> texts() {
    return List.copyOf(texts.values());
  }

  private static List<JsonValue> events(String stream) {
    List<JsonValue> events = new ArrayList<>();
    boolean isError = false;
    StringBuilder data = new StringBuilder();
    for (String line : stream.replaceAll("(?m)^\uFEFF", "").lines().toList()) {
      if (line.isEmpty()) {
        events.add(isError ? Library.json("{'type':'error'}") : object(data.toString()));
        data.setLength(0);
        isError = false;
      } else if (line.startsWith("data:")) {
        data.append(line.substring("data:".length())).append('\n');
      } else if (line.startsWith("event:")) {
        isError = line.matches("event: ?error");
      }
    }
    return events;
  }

  private static List<JsonValue> chunks(String answer) {
    JsonValue body = Library.secondReading(JsonValues.utf8(answer)).orElse(JsonValue.NULL);
    return body instanceof JsonArray chunks ? chunks : List.of(body);
  }

  private void chat(JsonValue answer, boolean isStreamed) {
    int place = 0;
    for (JsonValue choice : at(answer, "choices *").toList()) {
      String key = isStreamed ? index(choice, "index") : "" + place++;
      at(choice, "message tool_calls * function").forEach(call -> whole(call, "arguments"));
      at(choice, "message function_call").forEach(call -> whole(call, "arguments"));
      say(key, choice, isStreamed ? "delta content" : "message content");
      if (isStreamed) {
        at(choice, "delta function_call").forEach(call -> grow(key, call, "arguments"));
        at(choice, "delta tool_calls *")
            .forEach(
                call ->
                    at(call, "function")
                        .forEach(
                            function ->
                                grow(key + "/" + index(call, "index"), function, "arguments")));
      }
    }
  }

  private void responses(JsonValue answer, boolean isStreamed) {
    String type = string(answer, "type");
    List<JsonValue> output =
        at(answer, isStreamed ? "response output *" : "output *")
            .filter(item -> !isStreamed || type.matches("response\\.\\w+"))
            .toList();
    Stream.concat(
            output.stream(),
            at(answer, "item")
                .filter(item -> isStreamed && type.equals("response.output_item.done")))
        .filter(item -> string(item, "type").equals("function_call"))
        .forEach(call -> whole(call, "arguments"));
    if (isStreamed && type.equals("response.function_call_arguments.done")) {
      whole(answer, "arguments");
    }
    for (int place = 0;
        place < output.size() && (!isStreamed || type.equals("response.completed"));
        place++) {
      if (string(output.get(place), "type").equals("message")) {
        texts.put(
            "" + place,
            at(output.get(place), "content *")
                .filter(part -> string(part, "type").equals("output_text"))
                .map(part -> string(part, "text"))
                .collect(Collectors.joining()));
      }
    }
  }

  private void messages(JsonValue answer, boolean isStreamed) {
    String type = string(answer, "type");
    if (!isStreamed || type.equals("message_start")) {
      at(answer, isStreamed ? "message content *" : "content *").forEach(this::block);
    } else if (type.equals("content_block_start")) {
      isInOrder &= index(answer, "index").equals("" + blocks.size());
      block(at(answer, "content_block").findAny().orElse(JsonValue.NULL));
    } else if (type.equals("content_block_stop")
        && at(answer, "incomplete").anyMatch(JsonValue.TRUE::equals)
        && !blocks.isEmpty()) {
      blocks.remove(blocks.size() - 1);
      growing.remove("" + blocks.size());
      texts.remove("" + blocks.size());
    } else if (type.equals("content_block_delta")) {
      String key = index(answer, "index");
      if (texts.containsKey(key)) {
        say(key, answer, "delta text");
      }
      // The first fragment replaces the input that the block started with.
      growing.computeIfPresent(
          key,
          (same, call) ->
              at(answer, "delta partial_json").findAny().isEmpty()
                  ? call
                  : new Call(
                      call.name,
                      call.arguments.replaceFirst("^\\{}$", "")
                          + string(answer, "delta partial_json"),
                      false));
    }
  }

  private void block(JsonValue block) {
    String key = "" + blocks.size();
    blocks.add(block);
    if (string(block, "type").equals("text")) {
      say(key, block, "text");
    } else if (string(block, "type").equals("tool_use")
        && at(block, "toolset_name").findAny().isEmpty()) {
      growing.put(key, new Call(string(block, "name"), json(block, "input"), false));
    }
  }

  private void gemini(JsonValue chunk) {
    for (JsonValue candidate : at(chunk, "candidates *").toList()) {
      for (JsonValue part : at(candidate, "content parts *").toList()) {
        List<JsonValue> called =
            Stream.concat(at(part, "functionCall"), at(part, "function_call")).toList();
        called.forEach(
            call -> calls.add(new Call(string(call, "name"), json(call, "args"), false)));
        if (at(part, "thought").noneMatch(JsonValue.TRUE::equals) && called.isEmpty()) {
          say(index(candidate, "index"), part, "text");
        }
      }
    }
  }

  private void whole(JsonValue call, String arguments) {
    calls.add(
        new Call(
            string(call, "name"),
            string(call, arguments),
            at(call, "namespace").findAny().isPresent()));
  }

  private void grow(String key, JsonValue fragment, String arguments) {
    growing.merge(
        key,
        new Call(string(fragment, "name"), string(fragment, arguments), false),
        (start, more) -> new Call(start.name + more.name, start.arguments + more.arguments, false));
  }

  private void say(String key, JsonValue holder, String path) {
    hasOddText |= at(holder, path).anyMatch(text -> !(text instanceof JsonString));
    texts.merge(key, string(holder, path), String::concat);
  }

  /** The values other than null at a path of names, in which "*" is each item of a list. */
  static Stream<JsonValue> at(JsonValue value, String path) {
    Stream<JsonValue> found = Stream.of(value);
    for (String name : path.split(" ", -1)) {
      found =
          found.flatMap(
              each ->
                  name.equals("*")
                      ? (each instanceof JsonArray items ? items.stream() : Stream.of())
                      : Stream.ofNullable(
                          each instanceof JsonObject object ? object.get(name) : null));
    }
    return found.filter(each -> !Trees.isNull(each));
  }

  static String string(JsonValue value, String path) {
    return at(value, path).findAny().orElse(null) instanceof JsonString text
        ? text.getString()
        : "";
  }

  private static String index(JsonValue value, String name) {
    return ""
        + (value instanceof JsonObject object && object.get(name) instanceof JsonNumber index
            ? (int) index.doubleValue()
            : 0);
  }

  private static String json(JsonValue value, String path) {
    return at(value, path).findAny().map(JsonWriter::text).orElse("{}");
  }

  /** The object that a text spells, or else an empty one. */
  static JsonObject object(String text) {
    return Library.secondReading(JsonValues.utf8(text)).orElse(null) instanceof JsonObject object
        ? object
        : JsonValue.EMPTY_JSON_OBJECT;
  }
}
