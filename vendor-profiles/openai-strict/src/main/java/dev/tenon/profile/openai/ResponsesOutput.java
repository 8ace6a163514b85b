package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the items of a response mean, and what the client gets of them. */
final class ResponsesOutput {
  static final String FUNCTION_CALL = "function_call";
  static final String MESSAGE = "message";
  static final String REASONING = "reasoning";
  static final String OUTPUT_TEXT = "output_text";

  /** Where the members of the client's request that a response echoes are kept. */
  static final String ECHOED = "echoed";

  private static final String CONTENT = "content";
  private static final String NAMESPACE = "namespace";

  private ResponsesOutput() {}

  static boolean is(JsonObject item, String type) {
    return item.getString("type", "").equals(type);
  }

  static boolean isIncomplete(JsonObject item) {
    return item.getString("status", "").equals("incomplete");
  }

  static JsonObject incomplete(JsonObject item) {
    return with(item, "status", "incomplete");
  }

  /** Whether the client is to answer it. */
  static boolean isCall(JsonObject item) {
    return switch (text(item, "type")) {
      case FUNCTION_CALL,
          "custom_tool_call",
          "computer_call",
          "local_shell_call",
          "apply_patch_call",
          "mcp_approval_request" ->
          true;
      case "shell_call" -> !is(object(item, "environment"), "container_reference");
      default -> text(item, "type").endsWith("_call") && text(item, "execution").equals("client");
    };
  }

  /** The vendor gives a function that was loaded on its own a namespace of the same name. */
  static String group(String namespace, String name) {
    return namespace.equals(name) ? Call.NO_GROUP : namespace;
  }

  static String group(JsonObject call) {
    return group(call.getString(NAMESPACE, ""), call.getString("name", ""));
  }

  /** Keeps a namespace that is the function's name in step with that name. */
  static JsonObject renamed(JsonObject before, JsonObject after) {
    return !text(before, NAMESPACE).isEmpty() && group(before).equals(Call.NO_GROUP)
        ? with(after, NAMESPACE, text(after, "name"))
        : after;
  }

  static Turn turn(JsonObject response, AnswerContext context) {
    List<JsonObject> items = objects(response, "output");
    boolean isStopped = !List.of("", "completed").contains(text(response, "status"));
    List<Call> calls = new ArrayList<>();
    for (JsonObject item : items) {
      if (isCall(item)) {
        isStopped |= isIncomplete(item);
        calls.add(
            new Call(
                group(item),
                text(item, "name"),
                is(item, FUNCTION_CALL) ? text(item, "arguments") : null));
      } else if (is(item, MESSAGE)) {
        isStopped |= objects(item, CONTENT).stream().anyMatch(part -> is(part, "refusal"));
      }
    }
    int answer = context.holdsText() ? answerIndex(items) : -1;
    return new Turn(
        calls,
        answer < 0 ? "" : said(items.get(answer)),
        isStopped ? Turn.Ending.STOPPED : Turn.Ending.COMPLETE);
  }

  /** The structured answer is the last message, and commentary only if there is no other. */
  private static int answerIndex(List<JsonObject> items) {
    int found = -1;
    for (int index = 0; index < items.size(); index++) {
      if (is(items.get(index), MESSAGE)
          && (found < 0 || isCommentary(items.get(found)) || !isCommentary(items.get(index)))) {
        found = index;
      }
    }
    return found;
  }

  private static boolean isCommentary(JsonObject message) {
    return text(message, "phase").equals("commentary");
  }

  /** The text that the model wrote in a message; "" for any other item. */
  static String said(JsonObject item) {
    return (is(item, MESSAGE) ? objects(item, CONTENT) : List.<JsonObject>of())
        .stream()
            .filter(part -> is(part, OUTPUT_TEXT))
            .map(part -> text(part, "text"))
            .collect(Collectors.joining());
  }

  /** Each item as the client gets it, or empty if it is withheld. */
  static List<Optional<JsonObject>> delivered(
      List<JsonObject> items, Delivery delivery, AnswerContext context) {
    Iterator<Call> decoded = delivery.calls().iterator();
    int answer = answerIndex(items);
    String text = delivery.text();
    List<Optional<JsonObject>> delivered = new ArrayList<>();
    for (JsonObject item : items) {
      if (isCall(item)) {
        delivered.add(
            decoded.hasNext()
                ? Optional.of(renamed(item, OpenAiProtocol.delivered(item, decoded.next())))
                : Optional.empty());
      } else if (delivered.size() == answer) {
        delivered.add(text == null ? Optional.of(item) : saying(item, text));
      } else {
        // JSON in another message is in the vendor's shape, and nothing has judged it.
        boolean isEncoded = context.holdsText() && context.parse(said(item)).isPresent();
        delivered.add(isEncoded ? saying(item, "") : Optional.of(item));
      }
    }
    orphans(items, index -> delivered.get(index).isEmpty())
        .forEach(index -> delivered.set(index, Optional.of(incomplete(items.get(index)))));
    return delivered;
  }

  /** The indexes of the reasoning items that led to an item that is left out. */
  static Set<Integer> orphans(List<JsonObject> items, IntPredicate isLeftOut) {
    Set<Integer> orphans = new HashSet<>();
    for (int index = items.size() - 2; index >= 0; index--) {
      if (is(items.get(index), REASONING)
          && (isLeftOut.test(index + 1) || orphans.contains(index + 1))) {
        orphans.add(index);
      }
    }
    return orphans;
  }

  /** The message with this as its only text; empty if nothing is left of it. */
  private static Optional<JsonObject> saying(JsonObject message, String text) {
    if (!text.isEmpty() && text.equals(said(message))) {
      return Optional.of(message);
    }
    List<JsonObject> parts = new ArrayList<>();
    boolean isSaid = text.isEmpty();
    for (JsonObject part : objects(message, CONTENT)) {
      if (!is(part, OUTPUT_TEXT)) {
        parts.add(part);
      } else if (!isSaid) {
        isSaid = true;
        parts.add(with(withoutDetails(part), "text", text));
      }
    }
    return parts.isEmpty()
        ? Optional.empty()
        : Optional.of(with(message, CONTENT, JsonValues.array(parts)));
  }

  /** Tokens and places belong to the text that the model wrote. */
  static JsonObject withoutDetails(JsonObject part) {
    return emptied(emptied(part, "logprobs"), "annotations");
  }

  private static JsonObject emptied(JsonObject part, String name) {
    return has(part, name) ? with(part, name, JsonValue.EMPTY_JSON_ARRAY) : part;
  }

  /** The response with these items, and with the client's own request where it echoes that. */
  @SuppressWarnings("ReferenceEquality") // An edit that changes nothing returns the same object.
  static JsonObject forClient(JsonObject response, List<JsonObject> items, AnswerContext context) {
    JsonObject shown = response;
    for (Map.Entry<String, JsonValue> own : object(context.kept(), ECHOED).entrySet()) {
      shown = has(shown, own.getKey()) ? with(shown, own.getKey(), own.getValue()) : shown;
    }
    List<JsonObject> old = objects(response, "output");
    if (old.size() != items.size()
        || IntStream.range(0, old.size()).anyMatch(index -> old.get(index) != items.get(index))) {
      shown = with(shown, "output", JsonValues.array(items));
    }
    return has(shown, OUTPUT_TEXT) && shown != response
        ? with(
            shown,
            OUTPUT_TEXT,
            items.stream().map(ResponsesOutput::said).collect(Collectors.joining()))
        : shown;
  }
}
