package dev.tenon.profile.anthropic;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;

import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.JsonParts;
import jakarta.json.JsonObject;
import jakarta.json.JsonStructure;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The blocks of one answer. A streamed call's input is a string that holds its JSON text. */
record MessagesContent(List<JsonObject> blocks, AnswerContext context) {
  private static final String INPUT = "input";

  static boolean isCall(JsonObject block) {
    return text(block, "type").equals("tool_use");
  }

  static boolean isText(JsonObject block) {
    return text(block, "type").equals("text");
  }

  static boolean isThinking(JsonObject block) {
    return text(block, "type").equals("thinking")
        || text(block, "type").equals("redacted_thinking");
  }

  /** Self-hosted servers leave the signature empty. */
  static boolean isSigned(JsonObject block) {
    return isThinking(block) && (has(block, "data") || !text(block, "signature").isEmpty());
  }

  /** Whether it calls a tool that the vendor runs. */
  static boolean isServerCall(JsonObject block) {
    return text(block, "type").endsWith("_tool_use");
  }

  /** Whether it is thinking that the vendor would refuse without turns that the client lacks. */
  static boolean isWithheld(JsonObject block, AnswerContext context) {
    return context.hasAddedTurns() && isSigned(block);
  }

  List<Call> calls() {
    // A member of the vendor's tool set may have the name of one of the client's tools.
    return blocks.stream()
        .filter(MessagesContent::isCall)
        .map(
            call ->
                new Call(
                    Call.NO_GROUP,
                    text(call, "name"),
                    has(call, "toolset_name") ? null : text(call, INPUT)))
        .toList();
  }

  String structuredAnswer() {
    return context.holdsText()
        ? blocks.stream()
            .skip(answerStart())
            .map(block -> text(block, "text"))
            .collect(Collectors.joining())
        : "";
  }

  /** The structured answer is the text after the last block of another kind. */
  private int answerStart() {
    int start = blocks.size();
    while (start > 0 && isText(blocks.get(start - 1))) {
      start--;
    }
    return start;
  }

  /** Whether a call that the vendor runs and its result are in different turns. */
  boolean hasUnpairedServerBlock() {
    Set<String> calls = new HashSet<>();
    Set<String> results = new HashSet<>();
    for (JsonObject block : blocks) {
      if (isServerCall(block)) {
        calls.add(text(block, "id"));
      } else if (has(block, "tool_use_id")) {
        results.add(text(block, "tool_use_id"));
      }
    }
    return !calls.equals(results);
  }

  /** The blocks that the client gets, in order, by their places in the answer. */
  Map<Integer, JsonObject> delivered(Delivery delivery) {
    Map<Integer, JsonObject> delivered = new LinkedHashMap<>();
    Iterator<Call> calls = delivery.calls().iterator();
    String answer = delivery.text();
    int end = answer == null ? blocks.size() : answerStart();
    for (int place = 0; place < end; place++) {
      JsonObject block = blocks.get(place);
      if (!isCall(block) && !isWithheld(block, context) && !isUnjudgedAnswer(block)) {
        delivered.put(place, block);
      } else if (isCall(block) && calls.hasNext()) {
        delivered.put(place, decoded(block, calls.next()));
      }
    }
    if (answer != null && !answer.isEmpty()) {
      delivered.put(end, with(blocks.get(end), "text", answer));
    }
    return delivered;
  }

  /** JSON before the answer is in the vendor's shape too, and SDKs parse every text block. */
  private boolean isUnjudgedAnswer(JsonObject block) {
    return context.holdsText()
        && isText(block)
        && context.parse(text(block, "text")).filter(JsonStructure.class::isInstance).isPresent();
  }

  private JsonObject decoded(JsonObject block, Call call) {
    String json = call.arguments() == null ? text(block, INPUT) : call.arguments();
    // The engine has not read the input of a built-in tool.
    JsonValue input = context.parse(json).orElse(JsonValue.NULL);
    return with(
        with(block, "name", call.name()), INPUT, JsonParts.asObject(input, "a call's input"));
  }

  /** The blocks as a request may have them: no text is blank, and every input is an object. */
  List<JsonObject> replayed() {
    List<JsonObject> replayed = new ArrayList<>();
    for (JsonObject block : blocks) {
      JsonObject next = block;
      if (isCall(block) || isServerCall(block)) {
        next =
            with(
                block,
                INPUT,
                context
                    .parse(text(block, INPUT))
                    .filter(JsonObject.class::isInstance)
                    .orElse(JsonValue.EMPTY_JSON_OBJECT));
        if (text(block, "id").isEmpty()) {
          next = with(next, "id", "toolu_" + context.attempt() + "_" + replayed.size());
        }
      }
      if (!isText(block) || !text(block, "text").isBlank()) {
        replayed.add(next);
      }
    }
    return replayed;
  }
}
