package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.append;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObjects;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.Event;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.JsonParts;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A streamed completion. Whatever the attempts, the client sees one id and each role once. */
final class ChatRelay implements EventRelay {
  private static final Event DONE = new Event(null, JsonValues.string("[DONE]"));
  private static final String CHOICES = "choices";
  private static final String DELTA = "delta";
  private static final String USAGE = "usage";

  private final AnswerContext context;

  /** The members that every chunk repeats, as the first one had them. */
  private JsonObject head = JsonValue.EMPTY_JSON_OBJECT;

  private final Set<Integer> hasRole = new HashSet<>();
  private final Map<Integer, ChatChoice> choices = new TreeMap<>();

  /** The chunks with a finish reason or with the usage, without their deltas. */
  private final List<JsonObject> closing = new ArrayList<>();

  private JsonValue usage = JsonValue.NULL;
  private boolean isDone;
  private boolean hasFailed;

  ChatRelay(AnswerContext context) {
    this.context = context;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // An edit that changes nothing returns the same object.
  public void accept(Event event, Consumer<Event> client) {
    if (event.data() instanceof JsonString text && text.getString().strip().equals("[DONE]")) {
      isDone = true;
      return;
    }
    JsonObject read = event.object();
    if (has(read, "error")) {
      hasFailed = true;
      client.accept(has(read, CHOICES) ? event.with(without(read, CHOICES)) : event);
      return;
    }
    // Clients throw only for an error in that member.
    if ("error".equals(event.name()) || text(read, "object").equals("error")) {
      hasFailed = true;
      fail(JsonValues.object().add("error", read).build(), client);
      return;
    }
    if (!has(read, CHOICES) && !has(read, USAGE)) {
      client.accept(event);
      return;
    }
    if (text(head, "id").isEmpty()) {
      head = only(read, "id", "object", "created", "model");
    }
    JsonObject chunk =
        context.attempt() > 1 && has(head, "id") ? with(read, "id", text(head, "id")) : read;
    usage = has(chunk, USAGE) ? object(chunk, USAGE) : usage;
    List<JsonObject> parts = objects(chunk, CHOICES);
    boolean closes = parts.isEmpty() && has(chunk, USAGE);
    for (JsonObject part : parts) {
      ChatChoice choice =
          choices.computeIfAbsent(part.getInt("index", 0), index -> new ChatChoice(context));
      choice.add(part);
      closes |= choice.isFinished();
    }
    JsonObject passing = mapObjects(chunk, CHOICES, this::withoutHeld);
    if (closes) {
      closing.add(mapObjects(passing, CHOICES, ChatRelay::withoutSaid));
      passing =
          mapObjects(
              without(passing, USAGE),
              CHOICES,
              part -> with(part, "finish_reason", JsonValue.NULL));
    }
    if (passing == read && !closes) {
      client.accept(event);
    } else if (objects(passing, CHOICES).stream().anyMatch(ChatRelay::saysSomething)) {
      client.accept(event.with(passing));
    }
  }

  private JsonObject withoutHeld(JsonObject part) {
    JsonObject delta = object(part, DELTA);
    for (String held : List.of(ChatProtocol.CALLS, ChatProtocol.OLD_CALL)) {
      delta = has(delta, held) ? without(delta, held) : delta;
    }
    if (context.holdsText() && has(delta, "content")) {
      delta = without(delta, "content");
    }
    // Some clients join every string that they are sent.
    if (has(delta, "role") && !hasRole.add(part.getInt("index", 0)) && context.attempt() > 1) {
      delta = without(delta, "role");
    }
    // A few servers repeat the whole message so far, and clients would take its calls.
    return without(has(part, DELTA) ? with(part, DELTA, delta) : part, "message");
  }

  private static JsonObject withoutSaid(JsonObject part) {
    JsonObject silent = with(part, DELTA, JsonValue.EMPTY_JSON_OBJECT);
    return has(part, "logprobs") ? with(silent, "logprobs", JsonValue.NULL) : silent;
  }

  private static boolean saysSomething(JsonObject part) {
    return !object(part, DELTA).values().stream().allMatch(JsonParts::isBlank);
  }

  @Override
  public State state() {
    if (hasFailed) {
      return State.FAILED;
    }
    // One choice may end before the next begins.
    boolean hasAll = choices.size() >= Math.max(1, context.kept().getInt("n", 1));
    return isDone || (hasAll && choices.values().stream().allMatch(ChatChoice::isFinished))
        ? State.WHOLE
        : State.OPEN;
  }

  @Override
  public JsonObject answer() {
    JsonArrayBuilder whole = JsonValues.JSON.createArrayBuilder();
    choices.forEach((index, choice) -> whole.add(choice.whole(index)));
    return JsonValues.object().add(CHOICES, whole).add(USAGE, usage).build();
  }

  @Override
  public void restart(Consumer<Event> client) {
    choices.clear();
    closing.clear();
    isDone = false;
    usage = JsonValue.NULL;
  }

  @Override
  public void finish(JsonObject answer, List<Delivery> deliveries, Consumer<Event> client) {
    Iterator<Delivery> each = deliveries.iterator();
    for (JsonObject choice : objects(answer, CHOICES)) {
      JsonObject message = ChatProtocol.deliver(object(choice, "message"), each.next());
      Consumer<JsonObject> send = delta -> client.accept(chunk(choice.getInt("index"), delta));
      if (context.holdsText() && has(message, "content")) {
        send.accept(only(message, "content"));
      }
      int index = 0;
      for (JsonObject call : objects(message, ChatProtocol.CALLS)) {
        JsonObject numbered =
            JsonValues.object().add("index", index++).addAll(JsonParts.edit(call)).build();
        send.accept(append(JsonValue.EMPTY_JSON_OBJECT, ChatProtocol.CALLS, List.of(numbered)));
      }
      if (has(message, ChatProtocol.OLD_CALL)) {
        send.accept(only(message, ChatProtocol.OLD_CALL));
      }
    }
    close(object(answer, USAGE), client);
  }

  /** The last chunk has the usage, even if that came with a call or only in an earlier attempt. */
  private void close(JsonObject sum, Consumer<Event> client) {
    if (closing.isEmpty() && !sum.isEmpty()) {
      closing.add(with(head, CHOICES, JsonValue.EMPTY_JSON_ARRAY));
    }
    boolean isCounted = sum.isEmpty() || closing.stream().anyMatch(chunk -> has(chunk, USAGE));
    for (Iterator<JsonObject> each = closing.iterator(); each.hasNext(); ) {
      JsonObject chunk = each.next();
      boolean counts = has(chunk, USAGE) || (!isCounted && !each.hasNext());
      client.accept(new Event(null, counts ? with(chunk, USAGE, sum) : chunk));
    }
    client.accept(DONE);
  }

  private Event chunk(int index, JsonObject delta) {
    JsonObject choice =
        JsonValues.object().add("index", index).add(DELTA, delta).addNull("finish_reason").build();
    return new Event(null, append(head, CHOICES, List.of(choice)));
  }

  @Override
  public void fail(JsonObject error, Consumer<Event> client) {
    client.accept(new Event(null, error));
  }
}
