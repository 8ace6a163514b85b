package dev.tenon.profile.gemini;

import static dev.tenon.profile.gemini.ProtoField.CONTINUATION_TOKEN;
import static dev.tenon.spi.protocol.JsonParts.append;
import static dev.tenon.spi.protocol.JsonParts.asObject;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObjects;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.Correction;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.Event;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.JsonParts;
import dev.tenon.spi.protocol.Protocol;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** {@code generateContent} of the Gemini API and Vertex AI. */
public final class GenerateContentProtocol implements Protocol {
  private static final String CANDIDATES = JoinedAnswer.CANDIDATES;
  private static final String CONTENTS = "contents";

  /** Where an answer that came as an array keeps its chunks until it is delivered. */
  private static final String CHUNKS = "tenon:chunks";

  @Override
  public String id() {
    return "gemini-generate-content";
  }

  @Override
  public boolean handles(String path) {
    return path.endsWith(":generateContent") || path.endsWith(":streamGenerateContent");
  }

  @Override
  public Set<String> profiles() {
    return Set.of("gemini", "gemini-openapi");
  }

  @Override
  public Map.Entry<String, String> keyHeader(String key) {
    return Map.entry("x-goog-api-key", key);
  }

  @Override
  public JsonObject error(int status, String code, String message) {
    String word =
        switch (status) {
          case 401 -> "UNAUTHENTICATED";
          case 403 -> "PERMISSION_DENIED";
          case 404 -> "NOT_FOUND";
          case 422 -> "FAILED_PRECONDITION";
          case 429 -> "RESOURCE_EXHAUSTED";
          case 502, 503 -> "UNAVAILABLE";
          case 504 -> "DEADLINE_EXCEEDED";
          default -> status < 500 ? "INVALID_ARGUMENT" : "INTERNAL";
        };
    JsonObject info =
        JsonValues.object()
            .add("@type", "type.googleapis.com/google.rpc.ErrorInfo")
            .add("reason", code)
            .add("domain", "tenon")
            .build();
    return JsonValues.object()
        .add(
            "error",
            JsonValues.object()
                .add("code", status)
                .add("message", message)
                .add("status", word)
                .add("details", JsonValues.array(List.of(info))))
        .build();
  }

  @Override
  public JsonObject mapRequest(JsonObject request, RequestParts parts) {
    return new GenerateContentRequest(parts).map(request);
  }

  /** Without {@code alt=sse}, a stream comes as one array of chunks. */
  @Override
  public JsonObject readAnswer(JsonValue body) {
    if (!(body instanceof JsonArray chunks)) {
      return without(asObject(body, "the answer"), CHUNKS);
    }
    JoinedAnswer joined = new JoinedAnswer();
    for (JsonValue item : chunks) {
      JsonObject chunk = asObject(item, "a chunk");
      if (has(chunk, "error")) {
        return JsonValues.object().add(CHUNKS, chunks).build();
      }
      joined.add(chunk);
    }
    if (!joined.isWhole()) {
      throw new TenonException(Code.INVALID_REQUEST, "its chunks end without a finish reason");
    }
    return with(joined.build(), CHUNKS, chunks);
  }

  @Override
  public String usageMember() {
    return JoinedAnswer.USAGE;
  }

  @Override
  public List<Turn> turns(JsonObject answer, AnswerContext context) {
    return objects(answer, CANDIDATES).stream().map(each -> turn(each, context)).toList();
  }

  private static Turn turn(JsonObject candidate, AnswerContext context) {
    return new Turn(
        ContentParts.calls(candidate).stream()
            .map(call -> new Call(Call.NO_GROUP, text(call, "name"), ContentParts.arguments(call)))
            .toList(),
        ContentParts.of(candidate).stream()
            .filter(part -> context.holdsText() && ContentParts.isAnswerText(part))
            .map(part -> text(part, ContentParts.TEXT))
            .collect(Collectors.joining()),
        JoinedAnswer.hasReason(candidate)
            ? ending(text(candidate, JoinedAnswer.FINISH_REASON))
            : Turn.Ending.COMPLETE);
  }

  /** The vendor often adds reasons, and nearly all of them name a limit or a filter. */
  private static Turn.Ending ending(String reason) {
    return switch (reason) {
      case "STOP", "1" -> Turn.Ending.COMPLETE;
      case "CONTINUATION" -> Turn.Ending.PAUSED;
      case "MALFORMED_FUNCTION_CALL", "MALFORMED_RESPONSE", "UNEXPECTED_TOOL_CALL" ->
          Turn.Ending.UNUSABLE;
      default -> Turn.Ending.STOPPED;
    };
  }

  @Override
  public JsonValue deliver(JsonObject answer, List<Delivery> deliveries, AnswerContext context) {
    if (has(answer, CHUNKS)) {
      return deliverChunks(answer, deliveries, context);
    }
    Iterator<Delivery> each = deliveries.iterator();
    return mapObjects(
        answer,
        CANDIDATES,
        candidate -> {
          Delivery delivery = each.next();
          return delivery.text() == null && ContentParts.calls(candidate).isEmpty()
              ? candidate
              : ContentParts.replace(
                  candidate, ContentParts.deliver(ContentParts.of(candidate), delivery, context));
        });
  }

  /** The array has the chunks that a stream of events would have had. */
  private JsonValue deliverChunks(
      JsonObject answer, List<Delivery> deliveries, AnswerContext context) {
    List<JsonValue> sent = new ArrayList<>();
    Consumer<Event> client =
        event -> {
          if (event.isFramed()) {
            sent.add(event.data());
          }
        };
    EventRelay relay = relay(context);
    for (JsonObject chunk : objects(answer, CHUNKS)) {
      relay.accept(new Event(null, chunk), client);
      if (relay.state() == EventRelay.State.FAILED) {
        return JsonValues.array(sent);
      }
    }
    relay.finish(answer, deliveries, client);
    return JsonValues.array(sent);
  }

  @Override
  public JsonObject askAgain(
      JsonObject request, JsonObject answer, Correction correction, AnswerContext context) {
    JsonObject candidate = objects(answer, CANDIDATES).get(correction.turn());
    List<JsonObject> results = new ArrayList<>();
    for (JsonObject call : ContentParts.calls(candidate)) {
      JsonObjectBuilder response =
          JsonParts.edit(only(call, "id", "name"))
              .add(
                  "response",
                  JsonValues.object().add("error", correction.results().get(results.size())));
      results.add(JsonValues.object().add("functionResponse", response).build());
    }
    if (results.isEmpty()) {
      results.add(JsonValues.object().add(ContentParts.TEXT, correction.message()).build());
    }
    List<JsonObject> turns = new ArrayList<>();
    if (request.get(CONTENTS) instanceof JsonObject single) {
      turns.add(single);
    }
    // The API refuses a content without parts.
    if (!ContentParts.of(candidate).isEmpty()) {
      turns.add(with(object(candidate, "content"), "role", "model"));
    }
    turns.add(
        JsonValues.object().add("role", "user").add("parts", JsonValues.array(results)).build());
    // A token would resume the turn that was rejected.
    return append(CONTINUATION_TOKEN.removeFrom(request), CONTENTS, turns);
  }

  @Override
  public EventRelay relay(AnswerContext context) {
    return new GenerateContentRelay(context);
  }

  /** Google's Python SDK reads every line of a stream that is not blank as JSON. */
  @Override
  public boolean failsOnComments(String userAgent) {
    return userAgent.contains("gl-python/");
  }
}
