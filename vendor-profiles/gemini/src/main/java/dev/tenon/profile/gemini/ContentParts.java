package dev.tenon.profile.gemini;

import static dev.tenon.profile.gemini.ProtoField.FUNCTION_CALL;
import static dev.tenon.profile.gemini.ProtoField.PARTIAL_ARGS;
import static dev.tenon.profile.gemini.ProtoField.WILL_CONTINUE;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObject;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.Delivery;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/** Reads and rewrites the parts of a candidate's content. */
final class ContentParts {
  static final String TEXT = "text";
  private static final String ARGS = "args";

  private ContentParts() {}

  static List<JsonObject> of(JsonObject candidate) {
    return objects(object(candidate, "content"), "parts");
  }

  /** The candidate with other parts. The API leaves an empty list out. */
  static JsonObject replace(JsonObject candidate, List<JsonObject> parts) {
    if (parts.isEmpty()) {
      return mapObject(candidate, "content", content -> without(content, "parts"));
    }
    return with(
        candidate, "content", with(object(candidate, "content"), "parts", JsonValues.array(parts)));
  }

  /** Whether it is text for the user, as opposed to reasoning. */
  static boolean isAnswerText(JsonObject part) {
    return has(part, TEXT) && !part.getBoolean("thought", false);
  }

  static List<JsonObject> calls(JsonObject candidate) {
    return of(candidate).stream().filter(FUNCTION_CALL::isIn).map(ContentParts::call).toList();
  }

  private static JsonObject call(JsonObject part) {
    JsonObject call = object(part, FUNCTION_CALL.in(part));
    if (!objects(call, PARTIAL_ARGS.in(call)).isEmpty()
        || call.getBoolean(WILL_CONTINUE.in(call), false)) {
      throw new TenonException(
          Code.INVALID_REQUEST,
          "a call came in fragments (\"partialArgs\"), which cannot be judged");
    }
    return call;
  }

  static String arguments(JsonObject call) {
    return has(call, ARGS) ? text(call, ARGS) : "{}";
  }

  static JsonObject withArguments(JsonObject call, JsonValue arguments) {
    return !has(call, ARGS) && arguments.equals(JsonValue.EMPTY_JSON_OBJECT)
        ? call
        : with(call, ARGS, arguments);
  }

  /**
   * The parts as the client gets them. A structured answer stands whole in its first part; a later
   * one stays, empty, if it has a signature or any other member.
   */
  static List<JsonObject> deliver(
      List<JsonObject> parts, Delivery delivery, AnswerContext context) {
    List<JsonObject> delivered = new ArrayList<>();
    Iterator<Call> calls = delivery.calls().iterator();
    String answer = delivery.text();
    for (JsonObject part : parts) {
      JsonObject sent = part;
      if (answer != null && isAnswerText(part)) {
        sent = with(part, TEXT, answer);
        boolean isLeftOver = answer.isEmpty() && part.size() == 1;
        answer = "";
        if (isLeftOver) {
          continue;
        }
      }
      if (!FUNCTION_CALL.isIn(part)) {
        delivered.add(sent);
      } else if (calls.hasNext()) {
        delivered.add(FUNCTION_CALL.map(sent, call -> decoded(call, calls.next(), context)));
      }
    }
    return delivered;
  }

  private static JsonObject decoded(JsonObject call, Call decoded, AnswerContext context) {
    JsonValue arguments =
        context
            .parse(requireNonNull(decoded.arguments()))
            .orElseThrow(
                () ->
                    new TenonException(Code.INVALID_REQUEST, "a call's arguments cannot be read"));
    return withArguments(with(call, "name", decoded.name()), arguments);
  }
}
