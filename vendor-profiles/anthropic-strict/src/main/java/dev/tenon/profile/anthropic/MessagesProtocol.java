package dev.tenon.profile.anthropic;

import static dev.tenon.spi.protocol.JsonParts.append;
import static dev.tenon.spi.protocol.JsonParts.edit;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Correction;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.Protocol;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The Messages API, with its beta members too. */
public final class MessagesProtocol implements Protocol {
  static final String THREAD = "thread";
  private static final String MESSAGES = "messages";
  private static final String CONTENT = "content";

  /** OpenAI's Assistants API stores a message at this path. */
  private static final Pattern ASSISTANTS = Pattern.compile(".*/threads/[^/]+/messages");

  @Override
  public String id() {
    return "anthropic-messages";
  }

  @Override
  public boolean handles(String path) {
    return path.endsWith("/messages") && !ASSISTANTS.matcher(path).matches();
  }

  @Override
  public Set<String> profiles() {
    return Set.of("anthropic-strict");
  }

  @Override
  public Map.Entry<String, String> keyHeader(String key) {
    return Map.entry("x-api-key", key);
  }

  @Override
  public JsonObject error(int status, String code, String message) {
    String type =
        switch (status) {
          case 401 -> "authentication_error";
          case 403 -> "permission_error";
          case 404 -> "not_found_error";
          case 413 -> "request_too_large";
          case 429 -> "rate_limit_error";
          case 504 -> "timeout_error";
          default -> status < 500 ? "invalid_request_error" : "api_error";
        };
    return JsonValues.object()
        .add("type", "error")
        .add(
            "error",
            JsonValues.object().add("type", type).add("message", message).add("code", code))
        .build();
  }

  @Override
  public JsonObject mapRequest(JsonObject request, RequestParts parts) {
    return new MessagesRequest(parts).map(request);
  }

  @Override
  public JsonObject keep(JsonObject request) {
    return has(request, THREAD)
        ? JsonValues.object().add(THREAD, true).build()
        : JsonValue.EMPTY_JSON_OBJECT;
  }

  @Override
  public String usageMember() {
    return "usage";
  }

  @Override
  public List<Turn> turns(JsonObject answer, AnswerContext context) {
    MessagesContent content = new MessagesContent(objects(answer, CONTENT), context);
    Turn.Ending ending =
        switch (text(answer, "stop_reason")) {
          case "max_tokens", "model_context_window_exceeded", "refusal", "server_timeout" ->
              Turn.Ending.STOPPED;
          case "pause_turn", "compaction" -> Turn.Ending.PAUSED;
          case "schema_enforcement_failed" -> Turn.Ending.UNUSABLE;
          default -> Turn.Ending.COMPLETE;
        };
    return List.of(new Turn(content.calls(), content.structuredAnswer(), ending));
  }

  @Override
  public JsonValue deliver(JsonObject answer, List<Delivery> deliveries, AnswerContext context) {
    JsonObject said = answer;
    if (has(answer, CONTENT)) {
      MessagesContent content = new MessagesContent(objects(answer, CONTENT), context);
      said = with(said, CONTENT, JsonValues.array(content.delivered(deliveries.get(0)).values()));
    }
    // A beta lists the block that was cut off here.
    String cutOff = "incomplete_content";
    return objects(said, cutOff).stream()
            .map(block -> text(block, "type"))
            .anyMatch(
                type ->
                    type.equals("incomplete_tool_use")
                        || (context.holdsText() && type.endsWith("text")))
        ? with(said, cutOff, JsonValue.EMPTY_JSON_ARRAY)
        : said;
  }

  @Override
  public JsonObject askAgain(
      JsonObject request, JsonObject answer, Correction correction, AnswerContext context) {
    MessagesContent content = new MessagesContent(objects(answer, CONTENT), context);
    if (bindsReasoning(request)
        || content.blocks().stream().anyMatch(MessagesContent::isSigned)
        || content.hasUnpairedServerBlock()
        || mustStayAsItIs(request)) {
      return request;
    }
    List<JsonObject> said = content.replayed();
    List<JsonObject> results = new ArrayList<>();
    Iterator<String> texts = correction.results().iterator();
    for (JsonObject block : said) {
      if (MessagesContent.isCall(block)) {
        results.add(
            JsonValues.object()
                .add("type", "tool_result")
                .add("tool_use_id", text(block, "id"))
                .addAll(edit(only(block, "toolset_name")))
                .add("is_error", true)
                .add(CONTENT, texts.next())
                .build());
      }
    }
    if (results.isEmpty()) {
      results.add(
          JsonValues.object().add("type", "text").add("text", correction.message()).build());
    }
    List<JsonObject> reply = List.of(message("user", results));
    if (has(request, THREAD)) {
      // The vendor has stored the rejected turn, so the thread goes on from there.
      JsonObject thread =
          with(
              with(object(request, THREAD), "type", "continue"),
              "previous_message_id",
              text(answer, "id"));
      return with(with(request, THREAD, thread), MESSAGES, JsonValues.array(reply));
    }
    // A message may not be empty, and two of the user's in a row are joined.
    return append(
        said.isEmpty() ? request : append(request, MESSAGES, List.of(message("assistant", said))),
        MESSAGES,
        reply);
  }

  /** A signature covers the turns before it, and the client would never send the added ones. */
  private static boolean bindsReasoning(JsonObject request) {
    return (has(request, "thinking")
            && !text(object(request, "thinking"), "type").equals("disabled"))
        || objects(request, MESSAGES).stream()
            .filter(message -> message.get(CONTENT) instanceof JsonArray)
            .flatMap(message -> objects(message, CONTENT).stream())
            .anyMatch(MessagesContent::isSigned);
  }

  /** The answer must continue a last message of the model's, and a credit is for one body only. */
  private static boolean mustStayAsItIs(JsonObject request) {
    List<JsonObject> messages = objects(request, MESSAGES);
    return has(request, "fallback_credit_token")
        || (!messages.isEmpty()
            && text(messages.get(messages.size() - 1), "role").equals("assistant"));
  }

  private static JsonObject message(String role, List<JsonObject> blocks) {
    return JsonValues.object().add("role", role).add(CONTENT, JsonValues.array(blocks)).build();
  }

  @Override
  public EventRelay relay(AnswerContext context) {
    return new MessagesRelay(context);
  }
}
