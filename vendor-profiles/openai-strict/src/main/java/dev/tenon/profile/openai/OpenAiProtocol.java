package dev.tenon.profile.openai;

import static dev.tenon.spi.protocol.JsonParts.has;
import static dev.tenon.spi.protocol.JsonParts.only;
import static dev.tenon.spi.protocol.JsonParts.text;
import static dev.tenon.spi.protocol.JsonParts.with;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Call;
import dev.tenon.spi.protocol.Protocol;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.SentTool;
import jakarta.json.JsonObject;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What OpenAI's two APIs have in common. */
abstract class OpenAiProtocol implements Protocol {
  @Override
  public Set<String> profiles() {
    return Set.of("openai-strict");
  }

  @Override
  public Map.Entry<String, String> keyHeader(String key) {
    return Map.entry("authorization", "Bearer " + key);
  }

  @Override
  public JsonObject error(int status, String code, String message) {
    return JsonValues.object()
        .add(
            "error",
            JsonValues.object()
                .add("message", message)
                .add("type", status < 500 ? "invalid_request_error" : "server_error")
                .addNull("param")
                .add("code", code))
        .build();
  }

  @Override
  public String usageMember() {
    return "usage";
  }

  /** Compiles a function, whose members stand side by side in both APIs. */
  static Optional<SentTool> compile(String group, JsonObject function, RequestParts parts) {
    // The type marks it as a tool, which may lack a schema.
    JsonObject definition =
        with(only(function, "name", "description", "parameters"), "type", "function");
    return parts.tool(group, definition, function.getBoolean("strict", false));
  }

  /** Compiles the object that holds a response format's schema. */
  static JsonObject mapFormat(JsonObject format, RequestParts parts) {
    return has(format, "schema")
        ? parts
            .format(requireNonNull(format.get("schema")))
            .map(sent -> sent.withStrictness(with(format, "schema", sent.schema())))
            .orElse(format)
        : format;
  }

  /** Encodes an object that has a function's name and, in an earlier call, its arguments. */
  static JsonObject mapCall(String group, JsonObject call, RequestParts parts) {
    String name = call.getString("name", null);
    if (name == null) {
      return call;
    }
    JsonObject named = with(call, "name", parts.name(group, name));
    return has(call, "arguments")
        ? parts
            .arguments(group, name, text(call, "arguments"))
            .map(encoded -> with(named, "arguments", JsonValues.text(encoded)))
            .orElse(named)
        : named;
  }

  /** The object that has a function's name and arguments, as the client gets it. */
  static JsonObject delivered(JsonObject call, Call decoded) {
    String arguments = decoded.arguments();
    return arguments == null
        ? call
        : with(with(call, "name", decoded.name()), "arguments", arguments);
  }

  /**
   * The same as it is sent back. Self-hosted servers refuse earlier arguments that they cannot
   * read.
   */
  static JsonObject replayed(JsonObject call, AnswerContext context) {
    String arguments = text(call, "arguments");
    return with(call, "arguments", context.isReplayable(arguments) ? arguments : "{}");
  }
}
