package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.edit;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.Event;
import dev.tenon.spi.protocol.EventRelay;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A streamed response. The client sees one response, with the items that it was sent. */
final class ResponsesRelay implements EventRelay {
  static final String SEQUENCE = "sequence_number";
  private static final String RESPONSE = "response";
  private static final String OUTPUT = "output";

  private final AnswerContext context;
  private final Map<String, String> lastIds;

  private final List<ResponsesItem> sent = new ArrayList<>();
  private final Set<String> sentIds = new HashSet<>();

  /** The next sequence number, which starts where the upstream's do. */
  private int sequence = -1;

  /** The response's id, once the client has been told one. */
  private @Nullable String id;

  private boolean hasFailed;
  private Attempt attempt = new Attempt();

  /** What is known of one attempt's stream. */
  private static final class Attempt {
    /** They wait for the first other event, so that the id may still be a later attempt's. */
    final List<Event> opening = new ArrayList<>();

    final List<ResponsesItem> items = new ArrayList<>();
    final Map<String, ResponsesItem> byKey = new HashMap<>();
    JsonObject response = JsonValue.EMPTY_JSON_OBJECT;
    boolean isHolding;
    @Nullable Event closing;

    /** The "[DONE]" that some servers add. */
    @Nullable Event last;
  }

  ResponsesRelay(AnswerContext context, Map<String, String> lastIds) {
    this.context = context;
    this.lastIds = lastIds;
  }

  @Override
  public void accept(Event event, Consumer<Event> client) {
    if (event.data() instanceof JsonString text && text.getString().strip().equals("[DONE]")) {
      attempt.last = event;
      return;
    }
    JsonObject data = event.object();
    sequence = sequence < 0 ? data.getInt(SEQUENCE, 0) : sequence;
    String type = text(data, "type");
    if (type.equals("error") || "error".equals(event.name()) || has(data, "error")) {
      failWith(type.startsWith("response.") ? errorAlone(data) : event, client);
      return;
    }
    switch (type) {
      case "response.created", "response.queued", "response.in_progress" -> begin(event, client);
      case "response.completed", "response.incomplete" -> {
        attempt.closing = event;
        merge(object(data, RESPONSE));
      }
      case "response.failed" -> {
        merge(object(data, RESPONSE));
        dropHeld();
        announce(event, attempt.response, client);
        // Only now has the client been told.
        hasFailed = true;
      }
      default -> {
        if (has(data, RESPONSE) && !ResponsesItem.SPELLING.matcher(type).matches()) {
          announce(event, object(data, RESPONSE), client);
        } else {
          acceptOfItem(event, type, client);
        }
      }
    }
  }

  /** An event of another type may hold a call as well, which a client would take. */
  private static Event errorAlone(JsonObject data) {
    return ResponsesItem.event(
        edit(only(data, "code", "message", "param", "error")).add("type", "error"));
  }

  private void begin(Event event, Consumer<Event> client) {
    JsonObject begun = object(event.object(), RESPONSE);
    // OpenAI's Python SDK adds the items to this list, which llama.cpp leaves out.
    attempt.response = has(begun, OUTPUT) ? begun : with(begun, OUTPUT, JsonValue.EMPTY_JSON_ARRAY);
    if (id == null && !context.kept().isEmpty()) {
      attempt.opening.add(showing(event, attempt.response));
    } else if (id == null || context.attempt() == 1) {
      announce(event, attempt.response, client);
    }
  }

  private void acceptOfItem(Event event, String type, Consumer<Event> client) {
    // These are written anew once they have been judged, whichever item they claim to be of.
    if (type.startsWith("response.function_call_arguments.")
        || (context.holdsText() && type.startsWith("response.output_text."))) {
      return;
    }
    JsonObject data = event.object();
    ResponsesItem item = type.equals(ResponsesItem.ADDED) ? null : find(data);
    if (item == null && has(data, "item")) {
      item = add(object(data, "item"));
      for (String key : keys(data)) {
        attempt.byKey.put(key, item);
      }
      attempt.isHolding |= item.mustWait();
      if (!attempt.isHolding) {
        place(item);
      }
    }
    if (item == null) {
      // What may be the answer is sent once the closing event has given its item.
      if (!context.holdsText() || !ResponsesItem.SPELLING.matcher(type).matches()) {
        send(event, client);
      }
      return;
    }
    if (has(data, "item")) {
      JsonObject value = object(data, "item");
      // The type that it began with has decided whether it is held.
      if (!text(value, "type").equals(text(item.value(), "type"))) {
        throw new TenonException(Code.INVALID_REQUEST, "an item changes its type");
      }
      // It stays incomplete unless a later event has it whole.
      item.set(type.equals(ResponsesItem.DONE) ? value : ResponsesOutput.incomplete(value));
    }
    if (item.isSent()) {
      pass(event, item.placed(data), client);
    } else {
      item.hold(event);
    }
  }

  private ResponsesItem add(JsonObject value) {
    ResponsesItem item = new ResponsesItem(value, context);
    attempt.items.add(item);
    return item;
  }

  private @Nullable ResponsesItem find(JsonObject event) {
    return keys(event).stream()
        .filter(attempt.byKey::containsKey)
        .findFirst()
        .map(attempt.byKey::get)
        .orElse(null);
  }

  /** What names an event's item. llama.cpp sends no index, and gives a call only a call id. */
  private static List<String> keys(JsonObject event) {
    JsonObject item = object(event, "item");
    return Stream.of(
            has(event, ResponsesItem.INDEX) ? "#" + event.getInt(ResponsesItem.INDEX, 0) : "",
            text(event, "item_id"),
            text(item, "id"),
            ResponsesOutput.isCall(item) ? text(item, "call_id") : "")
        .filter(key -> !key.isEmpty())
        .toList();
  }

  /** Takes the items from the closing event, which some servers leave without any. */
  private void merge(JsonObject response) {
    // Read first: an error is sent with the last response, so none is kept that cannot be read.
    List<JsonObject> output = objects(response, OUTPUT);
    attempt.response = response;
    Set<ResponsesItem> open = new HashSet<>(attempt.items);
    for (int index = 0; index < output.size(); index++) {
      JsonObject value = output.get(index);
      ResponsesItem item = find(with(JsonValue.EMPTY_JSON_OBJECT, "item", value));
      if (!open.contains(item) && index < attempt.items.size()) {
        item = attempt.items.get(index);
      }
      if (item != null
          && ResponsesOutput.is(item.value(), text(value, "type"))
          && open.remove(item)) {
        item.set(value);
      } else {
        add(value);
      }
    }
  }

  private void place(ResponsesItem item) {
    item.place(sent.size(), sentIds);
    sent.add(item);
  }

  private List<JsonObject> values() {
    return attempt.items.stream().map(ResponsesItem::value).toList();
  }

  @Override
  public State state() {
    if (hasFailed) {
      return State.FAILED;
    }
    return attempt.closing == null ? State.OPEN : State.WHOLE;
  }

  @Override
  public JsonObject answer() {
    Event closing = attempt.closing;
    JsonObject answer = with(attempt.response, OUTPUT, JsonValues.array(values()));
    return closing != null && ResponsesOutput.is(closing.object(), "response.incomplete")
        ? ResponsesOutput.incomplete(answer)
        : answer;
  }

  @Override
  public void restart(Consumer<Event> client) {
    dropHeld();
    attempt = new Attempt();
  }

  /** Marks the reasoning that the client has, and whose next item it will never get. */
  private void dropHeld() {
    List<ResponsesItem> items = attempt.items;
    List<JsonObject> values = new ArrayList<>(values());
    values.add(JsonValue.EMPTY_JSON_OBJECT);
    ResponsesOutput.orphans(values, index -> index == items.size() || !items.get(index).isSent())
        .forEach(index -> items.get(index).set(ResponsesOutput.incomplete(values.get(index))));
  }

  @Override
  public void finish(JsonObject answer, List<Delivery> deliveries, Consumer<Event> client) {
    open(client);
    Iterator<Optional<JsonObject>> delivered =
        ResponsesOutput.delivered(values(), deliveries.get(0), context).iterator();
    for (ResponsesItem item : attempt.items) {
      Optional<JsonObject> value = delivered.next();
      value.ifPresent(item::set);
      if (value.isPresent() && !item.isSent()) {
        place(item);
        item.release().forEach(event -> send(event, client));
      }
    }
    JsonObject response = attempt.response;
    if (id != null && !id.isEmpty() && !id.equals(text(response, "id")) && context.attempt() > 1) {
      lastIds.put(id, text(response, "id"));
    }
    announce(
        requireNonNull(attempt.closing),
        has(answer, "usage") ? with(response, "usage", object(answer, "usage")) : response,
        client);
    if (attempt.last != null) {
      client.accept(attempt.last);
    }
  }

  @Override
  public void fail(JsonObject error, Consumer<Event> client) {
    JsonObject inner = object(error, "error");
    // The API has the flat members, but some SDKs throw only for the nested error.
    JsonObjectBuilder event = JsonValues.object().add("type", "error");
    for (String name : List.of("code", "message", "param")) {
      event.add(name, inner.getOrDefault(name, JsonValue.NULL));
    }
    failWith(ResponsesItem.event(event.add("error", inner)), client);
  }

  private void failWith(Event error, Consumer<Event> client) {
    hasFailed = true;
    send(error, client);
    dropHeld();
    JsonObject cause =
        error.object().get("error") instanceof JsonObject inner ? inner : error.object();
    announce(
        ResponsesItem.event(JsonValues.object().add("type", "response.failed")),
        edit(without(attempt.response, ResponsesOutput.OUTPUT_TEXT))
            .add("object", RESPONSE)
            .add("status", "failed")
            .add("error", only(cause, "code", "message"))
            .add(OUTPUT, JsonValue.EMPTY_JSON_ARRAY)
            .build(),
        client);
  }

  private void announce(Event event, JsonObject response, Consumer<Event> client) {
    open(client);
    id = id == null ? text(response, "id") : id;
    send(showing(event, response), client);
  }

  /** The event with the response as the client is to know it. */
  @SuppressWarnings("ReferenceEquality") // An edit that changes nothing returns the same object.
  private Event showing(Event event, JsonObject response) {
    String told = id == null ? "" : id;
    JsonObject shown =
        ResponsesOutput.forClient(
            context.attempt() > 1 && !told.isEmpty() ? with(response, "id", told) : response,
            sent.stream().map(ResponsesItem::shown).toList(),
            context);
    JsonObject data = with(event.object(), RESPONSE, shown);
    return data == event.data() ? event : event.with(data);
  }

  /** Sends the opening events, which come before any item. */
  private void open(Consumer<Event> client) {
    for (Event event : attempt.opening) {
      id = text(object(event.object(), RESPONSE), "id");
      number(event, event.object(), client);
    }
    attempt.opening.clear();
  }

  private void send(Event event, Consumer<Event> client) {
    pass(event, event.object(), client);
  }

  private void pass(Event event, JsonObject data, Consumer<Event> client) {
    open(client);
    number(event, data, client);
  }

  @SuppressWarnings("ReferenceEquality") // An edit that changes nothing returns the same object.
  private void number(Event event, JsonObject data, Consumer<Event> client) {
    sequence = Math.max(sequence, 0);
    JsonObject numbered = has(data, SEQUENCE) ? with(data, SEQUENCE, sequence++) : data;
    client.accept(numbered == event.data() ? event : event.with(numbered));
  }
}
