package dev.tenon.spi.protocol;

import dev.tenon.api.TenonException;
import dev.tenon.spi.Plugin;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Says where tools, calls and answers stand in one vendor's API. The engine compiles, judges and
 * decides whether to ask again. Whatever JSON a protocol leaves alone is copied byte for byte, so
 * edit with {@link JsonParts}. Throw {@link TenonException} to refuse a request or an answer, with
 * a message that quotes neither. {@link Plugin} says how a protocol is registered.
 */
public interface Protocol extends Plugin {
  /** Whether a POST to this path asks the model. */
  boolean handles(String path);

  /** The ids of the vendor's own profiles. Their upstreams speak this protocol on other paths. */
  Set<String> profiles();

  /** The header that carries the vendor's key, with its name in lower case. */
  Map.Entry<String, String> keyHeader(String key);

  /** The body of an error. */
  JsonObject error(int status, String code, String message);

  /**
   * Hands each tool, response format, tool name and earlier call to {@code parts}, and puts what it
   * gets in their places. It is called twice: to find the tools, and once they are compiled.
   */
  JsonObject mapRequest(JsonObject request, RequestParts parts);

  /** The part of the client's request that answers need, as {@link AnswerContext#kept}. */
  default JsonObject keep(JsonObject request) {
    return JsonValue.EMPTY_JSON_OBJECT;
  }

  /** A successful response's body, as the one object that the methods below take. */
  default JsonObject readAnswer(JsonValue body) {
    return JsonParts.asObject(body, "the answer");
  }

  /** The member of an answer that counts its tokens. The engine sums it over the attempts. */
  String usageMember();

  /** The model's turn, or one for each alternative that was asked for. */
  List<Turn> turns(JsonObject answer, AnswerContext context);

  /** The answer for the client, given one delivery for each of its {@link #turns}. */
  JsonValue deliver(JsonObject answer, List<Delivery> deliveries, AnswerContext context);

  /**
   * The last request, with the rejected turn and the correction appended. Returns the very request
   * that it was given if turns that the client never sees would harm the client's next one.
   */
  JsonObject askAgain(
      JsonObject request, JsonObject answer, Correction correction, AnswerContext context);

  /** Starts the stream to one client. */
  EventRelay relay(AnswerContext context);

  /** Whether this client cannot read a comment in a stream. Blank lines then keep it alive. */
  default boolean failsOnComments(String userAgent) {
    return false;
  }

  /** Whether this request reads earlier answers from the vendor's store. */
  default boolean readsStored(String method, String path) {
    return false;
  }

  /**
   * Whether what {@link #readsStored} returned holds calls or structured answers. Those are in the
   * vendor's shape and their schemas are gone, so the engine refuses to hand them on.
   */
  default boolean holdsEncoded(JsonObject stored) {
    return false;
  }
}
