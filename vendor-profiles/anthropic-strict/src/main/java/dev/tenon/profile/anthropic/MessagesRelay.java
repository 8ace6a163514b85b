package dev.tenon.profile.anthropic;

import static dev.tenon.spi.protocol.JsonParts.edit;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.Event;
import dev.tenon.spi.protocol.EventRelay;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A streamed message. Whatever the attempts, the client sees one start and consecutive blocks. */
final class MessagesRelay implements EventRelay {
  private static final String MESSAGE_DELTA = "message_delta";
  private static final String MESSAGE_STOP = "message_stop";
  private static final String CONTENT = "content";
  private static final String USAGE = "usage";
  private static final String STOP_REASON = "stop_reason";

  private final AnswerContext context;

  /** The calls whose results the client has had from the vendor's own tools. */
  private final Set<String> answered = new HashSet<>();

  private Attempt attempt = new Attempt();
  private boolean hasStarted;
  private int nextIndex;

  /** What one attempt's stream has brought. */
  private static final class Attempt {
    final List<MessagesBlock> blocks = new ArrayList<>();
    final Map<Integer, MessagesBlock> open = new HashMap<>();

    /** A call that the vendor runs waits for its result, since no later request may lack that. */
    final Set<String> running = new HashSet<>();

    /** How many of the blocks are no longer held. */
    int released;

    boolean holdsAll;
    State state = State.OPEN;
    @Nullable Event start;
    JsonObject message = JsonValue.EMPTY_JSON_OBJECT;
    JsonObject usage = JsonValue.EMPTY_JSON_OBJECT;
    JsonObject closing = JsonValue.EMPTY_JSON_OBJECT;
    Event stop = MessagesBlock.event(MESSAGE_STOP, JsonValues.object());
  }

  MessagesRelay(AnswerContext context) {
    this.context = context;
  }

  @Override
  public void accept(Event read, Consumer<Event> client) {
    JsonObject data =
        read.data() instanceof JsonObject object ? object : JsonValue.EMPTY_JSON_OBJECT;
    String type = has(data, "type") ? text(data, "type") : read.name();
    if ("error".equals(read.name()) || (type == null && has(data, "error"))) {
      type = "error";
    }
    Event event = type == null || type.equals(read.name()) ? read : new Event(type, read.data());
    switch (type == null ? "" : type) {
      case "message_start" -> startMessage(event, client);
      case MessagesBlock.START -> startBlock(event, client);
      case MessagesBlock.DELTA -> block(event).add(event, client);
      case MessagesBlock.STOP -> stopBlock(event, client);
      case MESSAGE_DELTA -> {
        attempt.closing = overlaid(attempt.closing, data);
        attempt.message = overlaid(attempt.message, object(data, "delta"));
        attempt.usage = overlaid(attempt.usage, object(data, USAGE));
        noteEnd();
      }
      case MESSAGE_STOP -> {
        attempt.stop = event;
        noteEnd();
      }
      case "error" -> {
        attempt.state = State.FAILED;
        client.accept(event);
      }
      default -> client.accept(event);
    }
  }

  private void noteEnd() {
    attempt.state = has(attempt.message, STOP_REASON) ? State.WHOLE : State.OPEN;
  }

  /** Later values replace earlier ones, as counts are cumulative, but null never does. */
  private static JsonObject overlaid(JsonObject earlier, JsonObject later) {
    JsonObjectBuilder all = edit(earlier);
    later.forEach(
        (name, value) -> {
          if (has(later, name) || !earlier.containsKey(name)) {
            all.add(name, value);
          }
        });
    return all.build();
  }

  private void startMessage(Event event, Consumer<Event> client) {
    JsonObject message = object(event.object(), "message");
    List<JsonObject> content = objects(message, CONTENT);
    attempt.message = message;
    attempt.usage = object(message, USAGE);
    attempt.start =
        content.isEmpty()
            ? event
            : event.with(
                with(
                    event.object(), "message", with(message, CONTENT, JsonValue.EMPTY_JSON_ARRAY)));
    // A thread goes on from the last attempt's id, and only this event can give it.
    attempt.holdsAll |= has(context.kept(), MessagesProtocol.THREAD);
    if (!attempt.holdsAll) {
      sendStart(client);
    }
    // Calls that the model's code makes come whole, in this event.
    for (int index = 0; index < content.size(); index++) {
      startBlock(
          MessagesBlock.event(
              MessagesBlock.START,
              JsonValues.object().add("index", index).add("content_block", content.get(index))),
          client);
      stopBlock(
          MessagesBlock.event(MessagesBlock.STOP, JsonValues.object().add("index", index)), client);
    }
  }

  private void sendStart(Consumer<Event> client) {
    if (!hasStarted && attempt.start != null) {
      hasStarted = true;
      client.accept(attempt.start);
    }
  }

  private void startBlock(Event event, Consumer<Event> client) {
    MessagesBlock block = new MessagesBlock(event);
    attempt.blocks.add(block);
    attempt.open.put(index(event), block);
    JsonObject first = block.first();
    attempt.holdsAll |=
        MessagesContent.isCall(first) || (context.holdsText() && MessagesContent.isText(first));
    if (MessagesContent.isServerCall(first)) {
      attempt.running.add(text(first, "id"));
    }
    attempt.running.remove(text(first, "tool_use_id"));
    release(client);
  }

  private void stopBlock(Event event, Consumer<Event> client) {
    MessagesBlock block = block(event);
    attempt.open.remove(index(event));
    block.stop(event, client);
    if (event.object().getBoolean("incomplete", false)) {
      // It is no part of the message, and the next block takes its index.
      int place = attempt.blocks.lastIndexOf(block);
      attempt.blocks.remove(place);
      attempt.released -= place < attempt.released ? 1 : 0;
      attempt.running.remove(text(block.first(), "id"));
      nextIndex -= block.isSent() ? 1 : 0;
    }
    release(client);
  }

  private static int index(Event event) {
    return event.object().getInt("index", 0);
  }

  private MessagesBlock block(Event event) {
    MessagesBlock block = attempt.open.get(index(event));
    if (block == null) {
      throw new TenonException(Code.INVALID_REQUEST, "an event belongs to no open block");
    }
    return block;
  }

  /** Sends the blocks that another attempt would not have to take back. */
  private void release(Consumer<Event> client) {
    while (!attempt.holdsAll
        && attempt.running.isEmpty()
        && attempt.released < attempt.blocks.size()) {
      MessagesBlock block = attempt.blocks.get(attempt.released);
      // Whether thinking is signed shows only at its end.
      if (context.hasAddedTurns()
          && MessagesContent.isThinking(block.first())
          && !block.isStopped()) {
        return;
      }
      attempt.released++;
      JsonObject whole = block.whole();
      if (!MessagesContent.isWithheld(whole, context)) {
        open(block, whole, client);
      }
    }
  }

  private void open(MessagesBlock block, JsonObject content, Consumer<Event> client) {
    if (MessagesContent.isServerCall(content)) {
      answered.remove(text(content, "id"));
    }
    // Each attempt may bring the result of a call in the turn before.
    if (!has(content, "tool_use_id") || answered.add(text(content, "tool_use_id"))) {
      block.open(nextIndex++, content, client);
    }
  }

  @Override
  public State state() {
    return attempt.state;
  }

  @Override
  public JsonObject answer() {
    return edit(attempt.message)
        .add(CONTENT, JsonValues.array(attempt.blocks.stream().map(MessagesBlock::whole).toList()))
        .add(USAGE, attempt.usage)
        .build();
  }

  @Override
  public void restart(Consumer<Event> client) {
    attempt.blocks.forEach(block -> block.close(client));
    attempt = new Attempt();
  }

  @Override
  public void finish(JsonObject answer, List<Delivery> deliveries, Consumer<Event> client) {
    sendStart(client);
    attempt.blocks.forEach(block -> block.close(client));
    new MessagesContent(objects(answer, CONTENT), context)
        .delivered(deliveries.get(0))
        .forEach(
            (place, content) -> {
              if (place >= attempt.released) {
                open(attempt.blocks.get(place), content, client);
              }
            });
    JsonObject delta = overlaid(object(attempt.closing, "delta"), only(answer, STOP_REASON));
    JsonObjectBuilder closing = edit(attempt.closing).add("delta", delta);
    if (context.attempt() > 1 || !has(attempt.closing, USAGE)) {
      closing.add(USAGE, object(answer, USAGE));
    }
    client.accept(MessagesBlock.event(MESSAGE_DELTA, closing));
    client.accept(attempt.stop);
  }

  @Override
  public void fail(JsonObject error, Consumer<Event> client) {
    client.accept(new Event("error", error));
  }
}
