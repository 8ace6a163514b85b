package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.with;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Correction;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The Responses API. */
public final class ResponsesProtocol extends OpenAiProtocol {
  private static final Pattern STORED =
      Pattern.compile(
          ".*/(responses/[^/]+(/input_items|/cancel)?|conversations/[^/]+/items(/[^/]+)?)");
  private static final int MOST_IDS = 20_000;

  /**
   * A stream cannot change its id, or OpenAI's JavaScript SDK throws. So this has the last
   * attempt's id for each recent stream that had already told its client an earlier one.
   */
  private final Map<String, String> lastIds =
      Collections.synchronizedMap(
          new LinkedHashMap<>() {
            @Override
            protected boolean removeEldestEntry(Map.Entry<String, String> eldest) {
              return size() > MOST_IDS;
            }
          });

  @Override
  public String id() {
    return "openai-responses";
  }

  @Override
  public boolean handles(String path) {
    return path.endsWith("/responses");
  }

  @Override
  public JsonObject mapRequest(JsonObject request, RequestParts parts) {
    JsonObject sent = new ResponsesRequest(request, parts).mapped();
    String last = lastIds.get(request.getString("previous_response_id", ""));
    return last == null ? sent : with(sent, "previous_response_id", last);
  }

  @Override
  public JsonObject keep(JsonObject request) {
    return JsonValues.object()
        .add(ResponsesOutput.ECHOED, only(request, "tools", "text", "tool_choice"))
        .build();
  }

  @Override
  public List<Turn> turns(JsonObject answer, AnswerContext context) {
    return List.of(ResponsesOutput.turn(answer, context));
  }

  @Override
  public JsonValue deliver(JsonObject answer, List<Delivery> deliveries, AnswerContext context) {
    List<JsonObject> items =
        ResponsesOutput.delivered(objects(answer, "output"), deliveries.get(0), context).stream()
            .flatMap(Optional::stream)
            .toList();
    return ResponsesOutput.forClient(answer, items, context);
  }

  @Override
  public JsonObject askAgain(
      JsonObject request, JsonObject answer, Correction correction, AnswerContext context) {
    return ResponsesRetry.request(request, objects(answer, "output"), correction, context);
  }

  @Override
  public EventRelay relay(AnswerContext context) {
    return new ResponsesRelay(context, lastIds);
  }

  @Override
  public boolean readsStored(String method, String path) {
    return method.equals(path.endsWith("/cancel") ? "POST" : "GET")
        && STORED.matcher(path).matches();
  }

  /** It is a response, an item, or a list of items. Nothing is compiled for the background. */
  @Override
  public boolean holdsEncoded(JsonObject stored) {
    if (has(stored, "type")) {
      // Without its response, an answer that is JSON may have been made for a compiled schema.
      return ResponsesOutput.is(stored, ResponsesOutput.FUNCTION_CALL)
          || (stored.get("content") instanceof JsonArray
              && ResponsesOutput.said(stored).stripLeading().startsWith("{"));
    }
    return !stored.getBoolean("background", false)
        && (has(object(object(stored, "text"), "format"), "schema")
            || objects(stored, "data").stream().anyMatch(this::holdsEncoded)
            || objects(stored, "output").stream()
                .anyMatch(item -> ResponsesOutput.is(item, ResponsesOutput.FUNCTION_CALL)));
  }
}
