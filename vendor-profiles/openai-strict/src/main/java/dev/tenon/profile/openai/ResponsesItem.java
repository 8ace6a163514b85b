package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObject;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Event;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One item of a streamed response, and the events that the client gets for it. */
final class ResponsesItem {
  static final String ADDED = "response.output_item.added";
  static final String DONE = "response.output_item.done";
  static final String INDEX = "output_index";

  /** The events that spell out arguments or a message. */
  static final Pattern SPELLING =
      Pattern.compile(
          "response\\.(output_item|function_call_arguments|content_part|output_text|refusal)\\..*");

  /** The events that belong to one part of an item's content. */
  private static final Pattern OF_PART =
      Pattern.compile("response\\.(content_part|output_text|refusal)\\..*");

  /** Whether its events are written anew, from what it is once it has been judged. */
  private final boolean isRewritten;

  private final List<Event> held = new ArrayList<>();
  private JsonObject value;
  private int partsSent;

  /** Its place for the client, once it has been sent. */
  private int index = -1;

  /** Its id for the client, if it has none or an earlier attempt has used its own. */
  private @Nullable String otherId;

  ResponsesItem(JsonObject value, AnswerContext context) {
    this.value = value;
    this.isRewritten =
        ResponsesOutput.is(value, ResponsesOutput.FUNCTION_CALL)
            || (context.holdsText() && ResponsesOutput.is(value, ResponsesOutput.MESSAGE));
  }

  boolean mustWait() {
    return isRewritten || ResponsesOutput.isCall(value);
  }

  boolean isSent() {
    return index >= 0;
  }

  JsonObject value() {
    return value;
  }

  void set(JsonObject later) {
    value = later;
  }

  /** The item as the client knows it. */
  JsonObject shown() {
    return otherId == null ? value : with(value, "id", otherId);
  }

  /** Gives it its place, and an id that is not yet taken. */
  void place(int index, Set<String> takenIds) {
    this.index = index;
    // llama.cpp gives a call no id, and OpenAI's JavaScript SDK matches events by it.
    boolean lacksId = isRewritten && !has(value, "id");
    String id = text(value, lacksId ? "call_id" : "id");
    if (!id.isEmpty() && !takenIds.add(id)) {
      otherId = id + "_" + index;
    } else if (!id.isEmpty() && lacksId) {
      otherId = id;
    }
  }

  void hold(Event event) {
    if (!isRewritten || !SPELLING.matcher(text(event.object(), "type")).matches()) {
      held.add(event);
    }
  }

  /**
   * Its next event, with the client's id and indexes. The SDKs need those, and llama.cpp sends
   * none.
   */
  JsonObject placed(JsonObject event) {
    JsonObject placed = with(event, INDEX, index);
    String type = text(event, "type");
    partsSent += type.equals("response.content_part.added") ? 1 : 0;
    if (!has(event, INDEX) && !has(event, "content_index") && OF_PART.matcher(type).matches()) {
      placed = with(placed, "content_index", Math.max(0, partsSent - 1));
    }
    String id = otherId;
    if (id == null) {
      return placed;
    }
    placed = has(placed, "item_id") ? with(placed, "item_id", id) : placed;
    return mapObject(placed, "item", item -> with(item, "id", id));
  }

  /** All its events, once it has its place. */
  List<Event> release() {
    List<Event> events = new ArrayList<>();
    if (!isRewritten && !held.isEmpty()) {
      events.addAll(held);
    } else {
      JsonObject start = value;
      List<Event> inside = new ArrayList<>();
      if (isRewritten && ResponsesOutput.is(value, ResponsesOutput.FUNCTION_CALL)) {
        start = with(begun(), "arguments", "");
        String arguments = text(value, "arguments");
        inside.add(event(about("function_call_arguments.delta").add("delta", arguments)));
        inside.add(
            event(
                about("function_call_arguments.done")
                    .add("name", text(value, "name"))
                    .add("arguments", arguments)));
      } else if (isRewritten) {
        start = with(begun(), "content", JsonValue.EMPTY_JSON_ARRAY);
        List<JsonObject> parts = objects(value, "content");
        IntStream.range(0, parts.size()).forEach(at -> inside.addAll(spell(parts.get(at), at)));
      }
      events.add(whole(ADDED, start));
      events.addAll(inside);
      events.addAll(held);
      events.add(whole(DONE, value));
    }
    return events.stream().map(event -> event.with(placed(event.object()))).toList();
  }

  private JsonObject begun() {
    return with(value, "status", "in_progress");
  }

  private List<Event> spell(JsonObject part, int at) {
    String type = text(part, "type");
    boolean isText = type.equals(ResponsesOutput.OUTPUT_TEXT);
    if (!isText && !type.equals("refusal")) {
      return List.of(
          event(about("content_part.added", at).add("part", part)),
          event(about("content_part.done", at).add("part", part)));
    }
    String member = isText ? "text" : "refusal";
    JsonObjectBuilder delta = about(type + ".delta", at).add("delta", text(part, member));
    JsonObjectBuilder done = about(type + ".done", at).add(member, text(part, member));
    if (isText) {
      delta.add("logprobs", JsonValue.EMPTY_JSON_ARRAY);
      done.add("logprobs", JsonValue.EMPTY_JSON_ARRAY);
    }
    JsonObject empty = with(ResponsesOutput.withoutDetails(part), member, "");
    return List.of(
        event(about("content_part.added", at).add("part", empty)),
        event(delta),
        event(done),
        event(about("content_part.done", at).add("part", part)));
  }

  private Event whole(String type, JsonObject item) {
    return event(JsonValues.object().add("type", type).add(INDEX, index).add("item", item));
  }

  private JsonObjectBuilder about(String type) {
    return JsonValues.object()
        .add("type", "response." + type)
        .add("item_id", text(value, has(value, "id") ? "id" : "call_id"))
        .add(INDEX, index);
  }

  private JsonObjectBuilder about(String type, int part) {
    return about(type).add("content_index", part);
  }

  /** An event of the gateway's own. It is numbered when it is sent. */
  static Event event(JsonObjectBuilder members) {
    JsonObject data = members.add(ResponsesRelay.SEQUENCE, 0).build();
    return new Event(data.getString("type"), data);
  }
}
