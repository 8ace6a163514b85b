package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.JsonFragments;
import jakarta.json.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One choice of a streamed completion, as far as it has come. */
final class ChatChoice {
  private static final Set<String> WHOLE = Set.of("role", "id", "type", "name");

  private final JsonFragments message = new JsonFragments(WHOLE);
  private final List<JsonFragments> calls = new ArrayList<>();

  /** The call that each index now stands for. */
  private final Map<Integer, OpenCall> open = new HashMap<>();

  private String finishReason = "";

  private record OpenCall(String id, JsonFragments call) {}

  void add(JsonObject choice) {
    JsonObject delta = object(choice, "delta");
    message.add(without(delta, ChatProtocol.CALLS));
    objects(delta, ChatProtocol.CALLS).forEach(this::addCall);
    String reason = text(choice, "finish_reason");
    finishReason = reason.isEmpty() ? finishReason : reason;
  }

  /** Some servers give parallel calls one index or none, so a new id starts a call too. */
  private void addCall(JsonObject fragment) {
    int index = fragment.getInt("index", 0);
    String id = text(fragment, "id");
    OpenCall known = open.get(index);
    boolean isNamed = !text(object(fragment, "function"), "name").isEmpty();
    if (known == null
        || (isNamed && !id.isEmpty() && !known.id.isEmpty() && !id.equals(known.id))) {
      known = new OpenCall(id, new JsonFragments(WHOLE));
      open.put(index, known);
      calls.add(known.call);
    }
    known.call.add(without(fragment, "index"));
  }

  boolean isFinished() {
    return !finishReason.isEmpty();
  }

  /** The choice as an answer that is not streamed has it. */
  JsonObject whole(int index) {
    JsonObject said = message.build();
    if (!calls.isEmpty()) {
      said =
          with(
              said,
              ChatProtocol.CALLS,
              JsonValues.array(calls.stream().map(JsonFragments::build).toList()));
    }
    return JsonValues.object()
        .add("index", index)
        .add("message", said)
        .add("finish_reason", finishReason)
        .build();
  }
}
