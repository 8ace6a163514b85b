package dev.tenon.profile.anthropic;

import static dev.tenon.spi.protocol.JsonParts.edit;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.Event;
import dev.tenon.spi.protocol.JsonFragments;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One block of a streamed message: what has come of it, and what the client has had. */
final class MessagesBlock {
  static final String START = "content_block_start";
  static final String DELTA = "content_block_delta";
  static final String STOP = "content_block_stop";
  private static final String BLOCK = "content_block";
  private static final String INDEX = "index";
  private static final String JSON = "partial_json";
  private static final Set<String> WHOLE = Set.of("signature", "content", "encrypted_content");

  private final Event start;
  private final JsonFragments joined = new JsonFragments(WHOLE);

  /** The deltas that are held, other than those that {@link #open} writes anew. */
  private final List<Event> held = new ArrayList<>();

  private @Nullable Event stop;

  /** Its index for the client, once it has been opened there. */
  private int index = -1;

  MessagesBlock(Event start) {
    this.start = start;
    joined.add(only(first(), "text", "thinking", "citations"));
  }

  /** An event whose name is its type, without which the SDKs skip it. */
  static Event event(String type, JsonObjectBuilder members) {
    return new Event(type, JsonValues.object().add("type", type).addAll(members).build());
  }

  /** The block as its first event has it. */
  JsonObject first() {
    return object(start.object(), BLOCK);
  }

  boolean isSent() {
    return index >= 0;
  }

  boolean isStopped() {
    return stop != null;
  }

  void add(Event event, Consumer<Event> client) {
    JsonObject delta = object(event.object(), "delta");
    if (delta.get("citation") instanceof JsonObject citation) {
      joined.add("citations", JsonValues.array(List.of(citation)));
    } else {
      joined.add(
          only(delta, "text", "thinking", JSON, "signature", "content", "encrypted_content"));
    }
    if (isSent()) {
      send(event, client);
    } else if (!has(delta, "text") && !(has(delta, JSON) && MessagesContent.isCall(first()))) {
      held.add(event);
    }
  }

  void stop(Event event, Consumer<Event> client) {
    stop = event;
    if (isSent()) {
      send(event, client);
    }
  }

  /** Stops it, unless the upstream has. */
  void close(Consumer<Event> client) {
    if (stop == null) {
      stop(event(STOP, JsonValues.object().add(INDEX, index)), client);
    }
  }

  JsonObject whole() {
    JsonObject parts = joined.build();
    JsonObjectBuilder block = edit(first()).addAll(edit(without(parts, JSON)));
    String json = text(parts, JSON);
    if (!json.isBlank()) {
      block.add("input", json);
    } else if (MessagesContent.isCall(first()) && !has(first(), "input")) {
      block.add("input", JsonValue.EMPTY_JSON_OBJECT);
    }
    return block.build();
  }

  /** Sends what has come so far, with the name, input or text of the given block. */
  void open(int clientIndex, JsonObject block, Consumer<Event> client) {
    index = clientIndex;
    boolean isCall = MessagesContent.isCall(block);
    boolean isText = MessagesContent.isText(block);
    JsonObject empty = isText ? with(first(), "text", "") : first();
    if (isCall) {
      empty = with(with(empty, "name", text(block, "name")), "input", JsonValue.EMPTY_JSON_OBJECT);
    }
    send(empty.equals(first()) ? start : start.with(with(start.object(), BLOCK, empty)), client);
    held.forEach(event -> send(event, client));
    held.clear();
    if (isCall) {
      sendDelta("input_json_delta", JSON, text(block, "input"), client);
    } else if (isText && !text(block, "text").isEmpty()) {
      sendDelta("text_delta", "text", text(block, "text"), client);
    }
    if (stop != null) {
      send(stop, client);
    }
  }

  private void sendDelta(String type, String member, String text, Consumer<Event> client) {
    JsonObjectBuilder delta = JsonValues.object().add("type", type).add(member, text);
    client.accept(event(DELTA, JsonValues.object().add(INDEX, index).add("delta", delta)));
  }

  private void send(Event event, Consumer<Event> client) {
    JsonObject data = event.object();
    client.accept(data.getInt(INDEX, -1) == index ? event : event.with(with(data, INDEX, index)));
  }
}
