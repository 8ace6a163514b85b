package dev.tenon.profile.gemini;

import static dev.tenon.profile.gemini.ProtoField.FUNCTION_CALL;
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
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** A streamed answer. All that is held goes out in one last chunk, with the finish reasons. */
final class GenerateContentRelay implements EventRelay {
  private static final String CANDIDATES = JoinedAnswer.CANDIDATES;
  private static final String USAGE = JoinedAnswer.USAGE;
  private static final String ID = "responseId";
  private static final JsonObject NO_TEXT = JsonValues.object().add(ContentParts.TEXT, "").build();

  private final AnswerContext context;
  private JoinedAnswer joined = new JoinedAnswer();

  /** The members of the last chunk, and what each of its candidates is made of. */
  private final Map<String, JsonValue> closing = new LinkedHashMap<>();

  private final Map<Integer, HeldCandidate> held = new TreeMap<>();
  private String firstId = "";
  private boolean hasFailed;

  private record HeldCandidate(Map<String, JsonValue> members, JoinedParts parts) {}

  GenerateContentRelay(AnswerContext context) {
    this.context = context;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // An edit that changes nothing returns the same object.
  public void accept(Event event, Consumer<Event> client) {
    JsonObject read = event.object();
    if (has(read, "error")) {
      hasFailed = true;
      fail(only(read, "error"), client);
      return;
    }
    firstId = firstId.isEmpty() ? text(read, ID) : firstId;
    JsonObject chunk = context.attempt() > 1 && has(read, ID) ? with(read, ID, firstId) : read;
    boolean wasWhole = joined.isWhole();
    joined.add(chunk);
    JsonObject passing = mapObjects(chunk, CANDIDATES, this::withoutHeld);
    boolean closes = joined.isWhole() && (!wasWhole || has(chunk, USAGE));
    if (passing == chunk && !closes) {
      client.accept(chunk == read ? event : event.with(chunk));
      return;
    }
    closing.putAll(chunk);
    List<JsonObject> left =
        objects(passing, CANDIDATES).stream()
            .filter(each -> !ContentParts.of(each).isEmpty())
            .toList();
    if (!left.isEmpty()) {
      client.accept(event.with(with(without(chunk, USAGE), CANDIDATES, JsonValues.array(left))));
    }
  }

  /** The very candidate if all of it may pass, or else just its index and the parts that may. */
  private JsonObject withoutHeld(JsonObject candidate) {
    int index = JoinedAnswer.index(candidate);
    HeldCandidate kept =
        held.computeIfAbsent(
            index, key -> new HeldCandidate(new LinkedHashMap<>(), new JoinedParts()));
    boolean isFinished = joined.isFinished(index);
    List<JsonObject> parts = ContentParts.of(candidate);
    List<JsonObject> passing = new ArrayList<>();
    for (JsonObject part : parts) {
      // An empty text only carries a signature, which belongs behind what it signs.
      if (FUNCTION_CALL.isIn(part)
          || (context.holdsText() && ContentParts.isAnswerText(part))
          || ((isFinished || !kept.parts.isEmpty())
              && NO_TEXT.equals(only(part, ContentParts.TEXT)))) {
        kept.parts.add(part);
      } else {
        passing.add(part);
      }
    }
    if (!isFinished && passing.size() == parts.size()) {
      return candidate;
    }
    // The SDKs' chats forget a turn in which a chunk has no parts.
    kept.members.putAll(
        parts.isEmpty() ? candidate : ContentParts.replace(candidate, List.of(NO_TEXT)));
    return ContentParts.replace(only(candidate, "content", "index"), passing);
  }

  @Override
  public State state() {
    if (hasFailed) {
      return State.FAILED;
    }
    return joined.isWhole() ? State.WHOLE : State.OPEN;
  }

  @Override
  public JsonObject answer() {
    return joined.build();
  }

  @Override
  public void restart(Consumer<Event> client) {
    joined = new JoinedAnswer();
    closing.clear();
    held.clear();
  }

  @Override
  public void finish(JsonObject answer, List<Delivery> deliveries, Consumer<Event> client) {
    List<JsonObject> candidates = new ArrayList<>();
    Iterator<Delivery> each = deliveries.iterator();
    for (HeldCandidate kept : held.values()) {
      List<JsonObject> parts = ContentParts.deliver(kept.parts.build(), each.next(), context);
      JsonObject candidate = JsonValues.object(kept.members);
      candidates.add(parts.isEmpty() ? candidate : ContentParts.replace(candidate, parts));
    }
    if (!candidates.isEmpty()) {
      closing.put(CANDIDATES, JsonValues.array(candidates));
    }
    if (has(answer, USAGE)) {
      closing.put(USAGE, object(answer, USAGE));
    }
    client.accept(new Event(null, JsonValues.object(closing)));
  }

  /** The Java SDK sees only an event, and older JavaScript SDKs throw only on bare JSON. */
  @Override
  public void fail(JsonObject error, Consumer<Event> client) {
    client.accept(new Event(null, error));
    client.accept(new Event(null, error, false));
  }
}
