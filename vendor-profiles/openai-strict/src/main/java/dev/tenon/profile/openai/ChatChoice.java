package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.AnswerContext;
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

  private final AnswerContext context;
  private final JsonFragments message = new JsonFragments(WHOLE);
  private final List<JsonFragments> calls = new ArrayList<>();

  /** The call that each index now stands for. */
  private final Map<Integer, OpenCall> open = new HashMap<>();

  private String finishReason = "";

  /** It is whole if it has no id and came in one piece. */
  private record OpenCall(String id, boolean isWhole, JsonFragments call) {}

  ChatChoice(AnswerContext context) {
    this.context = context;
  }

  void add(JsonObject choice) {
    JsonObject delta = object(choice, "delta");
    message.add(without(delta, ChatProtocol.CALLS));
    objects(delta, ChatProtocol.CALLS).forEach(this::addCall);
    String reason = text(choice, "finish_reason");
    finishReason = reason.isEmpty() ? finishReason : reason;
  }

  private void addCall(JsonObject fragment) {
    int index = fragment.getInt("index", 0);
    String id = text(fragment, "id");
    JsonObject function = object(fragment, "function");
    OpenCall known = open.get(index);
    if (known == null || startsAnother(known, id, function)) {
      boolean isWhole = id.isEmpty() && context.parse(text(function, "arguments")).isPresent();
      known = new OpenCall(id, isWhole, new JsonFragments(WHOLE));
      open.put(index, known);
      calls.add(known.call);
    }
    known.call.add(without(fragment, "index"));
  }

  /** Some servers give parallel calls one index or none, and a few give them no ids either. */
  private static boolean startsAnother(OpenCall known, String id, JsonObject function) {
    if (text(function, "name").isEmpty()) {
      return false;
    }
    return id.isEmpty()
        ? known.isWhole && !text(function, "arguments").isBlank()
        : !known.id.isEmpty() && !id.equals(known.id);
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
