package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.append;
import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.mapObject;
import static dev.tenon.spi.protocol.JsonParts.mapObjects;
import static dev.tenon.spi.protocol.JsonParts.object;
import static dev.tenon.spi.protocol.JsonParts.objects;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static dev.tenon.spi.protocol.JsonParts.without;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.Correction;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.JsonParts;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chat Completions, with its older {@code functions} too. Most self-hosted servers speak it. */
public final class ChatProtocol extends OpenAiProtocol {
  static final String CALLS = "tool_calls";
  static final String OLD_CALL = "function_call";
  private static final String FUNCTION = "function";
  private static final String CUSTOM = "custom";
  private static final Pattern STORED = Pattern.compile(".*/chat/completions(/[^/]+(/messages)?)?");

  @Override
  public String id() {
    return "openai-chat";
  }

  @Override
  public boolean handles(String path) {
    return path.endsWith("/chat/completions");
  }

  @Override
  public JsonObject mapRequest(JsonObject request, RequestParts parts) {
    UnaryOperator<JsonObject> call = each -> mapCall(Call.NO_GROUP, each, parts);
    UnaryOperator<JsonObject> wrapped = each -> mapObject(each, FUNCTION, call);
    JsonObject sent = mapObjects(request, "tools", tool -> mapTool(tool, parts));
    sent = mapObjects(sent, "functions", function -> mapFunction(function, false, parts));
    sent =
        mapObject(
            sent,
            "response_format",
            format -> mapObject(format, "json_schema", inner -> mapFormat(inner, parts)));
    sent =
        mapObject(
            sent,
            "tool_choice",
            choice ->
                mapObject(
                    wrapped.apply(choice),
                    "allowed_tools",
                    allowed -> mapObjects(allowed, "tools", wrapped)));
    sent = mapObject(sent, OLD_CALL, call);
    return mapObjects(
        sent,
        "messages",
        message ->
            switch (message.getString("role", "")) {
              case "assistant" -> mapObject(mapObjects(message, CALLS, wrapped), OLD_CALL, call);
              case "tool", FUNCTION -> call.apply(message);
              default -> message;
            });
  }

  private static JsonObject mapTool(JsonObject tool, RequestParts parts) {
    if (tool.getString("type", FUNCTION).equals(FUNCTION)) {
      return mapObject(tool, FUNCTION, function -> mapFunction(function, true, parts));
    }
    if (tool.get(CUSTOM) instanceof JsonObject custom) {
      parts.builtIn(customName(custom));
    } else if (tool.get(FUNCTION) instanceof JsonObject vendors) {
      parts.builtIn(text(vendors, "name"));
    }
    return tool;
  }

  /** A custom tool takes free text, so its calls and a function's must not pass for each other. */
  private static String customName(JsonObject custom) {
    return CUSTOM + " " + text(custom, "name");
  }

  private static JsonObject mapFunction(
      JsonObject function, boolean mayBeStrict, RequestParts parts) {
    return compile(Call.NO_GROUP, function, parts)
        .map(
            sent ->
                sent.replace(mayBeStrict ? sent.withStrictness(function) : function, "parameters"))
        .orElse(function);
  }

  @Override
  public JsonObject keep(JsonObject request) {
    return JsonParts.only(request, "n");
  }

  @Override
  public List<Turn> turns(JsonObject answer, AnswerContext context) {
    return objects(answer, "choices").stream().map(choice -> turn(choice, context)).toList();
  }

  private static Turn turn(JsonObject choice, AnswerContext context) {
    JsonObject message = object(choice, "message");
    List<Call> calls = new ArrayList<>();
    for (JsonObject call : objects(message, CALLS)) {
      calls.add(
          has(call, CUSTOM) && !has(call, FUNCTION)
              ? new Call(Call.NO_GROUP, customName(object(call, CUSTOM)), "")
              : call(object(call, FUNCTION)));
    }
    if (has(message, OLD_CALL)) {
      calls.add(call(object(message, OLD_CALL)));
    }
    Turn.Ending ending =
        switch (text(choice, "finish_reason")) {
          case "length", "model_length", "content_filter", "error", "abort" -> Turn.Ending.STOPPED;
          default ->
              text(message, "refusal").isEmpty() ? Turn.Ending.COMPLETE : Turn.Ending.STOPPED;
        };
    return new Turn(calls, context.holdsText() ? content(message) : "", ending);
  }

  private static Call call(JsonObject function) {
    return new Call(Call.NO_GROUP, text(function, "name"), text(function, "arguments"));
  }

  private static String content(JsonObject message) {
    return message.get("content") instanceof JsonArray
        ? objects(message, "content").stream()
            .map(part -> text(part, "text"))
            .collect(Collectors.joining())
        : text(message, "content");
  }

  @Override
  public JsonValue deliver(JsonObject answer, List<Delivery> deliveries, AnswerContext context) {
    Iterator<Delivery> each = deliveries.iterator();
    return mapObjects(
        answer,
        "choices",
        choice -> {
          Delivery delivery = each.next();
          return mapObject(choice, "message", message -> deliver(message, delivery));
        });
  }

  static JsonObject deliver(JsonObject message, Delivery delivery) {
    String text = delivery.text();
    JsonObject said =
        text == null
            ? message
            : with(message, "content", text.isEmpty() ? JsonValue.NULL : JsonValues.string(text));
    if (delivery.calls().isEmpty()) {
      return objects(said, CALLS).isEmpty() && !has(said, OLD_CALL)
          ? said
          : without(without(said, CALLS), OLD_CALL);
    }
    Iterator<Call> decoded = delivery.calls().iterator();
    JsonObject called =
        mapObjects(
            said,
            CALLS,
            call -> {
              Call next = decoded.next();
              return mapObject(call, FUNCTION, function -> delivered(function, next));
            });
    return mapObject(called, OLD_CALL, function -> delivered(function, decoded.next()));
  }

  @Override
  public JsonObject askAgain(
      JsonObject request, JsonObject answer, Correction correction, AnswerContext context) {
    JsonObject message = object(objects(answer, "choices").get(correction.turn()), "message");
    List<JsonObject> results = new ArrayList<>();
    Iterator<String> texts = correction.results().iterator();
    JsonObject said =
        mapObjects(
            with(message, "role", "assistant"),
            CALLS,
            call -> {
              String id =
                  text(call, "id").isEmpty()
                      ? "call_" + context.attempt() + "_" + results.size()
                      : text(call, "id");
              results.add(
                  message("tool").add("tool_call_id", id).add("content", texts.next()).build());
              return mapObject(
                  with(call, "id", id), FUNCTION, function -> replayed(function, context));
            });
    if (has(said, OLD_CALL)) {
      results.add(
          message(FUNCTION)
              .add("name", text(object(said, OLD_CALL), "name"))
              .add("content", texts.next())
              .build());
    }
    if (results.isEmpty()) {
      // A message needs calls or content.
      said = with(said, "content", content(said));
      results.add(message("user").add("content", correction.message()).build());
    }
    results.add(0, objects(said, CALLS).isEmpty() ? without(said, CALLS) : said);
    return append(request, "messages", results);
  }

  private static JsonObjectBuilder message(String role) {
    return JsonValues.object().add("role", role);
  }

  @Override
  public EventRelay relay(AnswerContext context) {
    return new ChatRelay(context);
  }

  @Override
  public boolean readsStored(String method, String path) {
    return !method.equals("DELETE")
        && !method.equals("HEAD")
        && !method.equals("OPTIONS")
        && STORED.matcher(path).matches();
  }

  /** It is a completion, a list of them, or a list of one completion's messages. */
  @Override
  public boolean holdsEncoded(JsonObject stored) {
    return !objects(stored, CALLS).isEmpty()
        || has(stored, OLD_CALL)
        || has(object(stored, "response_format"), "json_schema")
        || objects(stored, "data").stream().anyMatch(this::holdsEncoded)
        || objects(stored, "choices").stream()
            .anyMatch(choice -> holdsEncoded(object(choice, "message")));
  }
}
