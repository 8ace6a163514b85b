package dev.tenon.spi;

import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.spi.JsonProvider;

/** The request forms of the APIs that the servers of several vendors speak. */
public enum ModelApi {
  /** OpenAI's Chat Completions. */
  CHAT_COMPLETIONS,
  /** OpenAI's Responses. */
  RESPONSES,
  /** Anthropic's Messages. */
  MESSAGES;

  /** The contract as an element of {@code tools}. */
  public JsonObject tool(CompileContext context, JsonObject schema, boolean strict) {
    return this == MESSAGES
        ? named(context, "input_schema", schema, strict)
        : typed(context.json(), "function", named(context, "parameters", schema, strict));
  }

  /**
   * The contract as {@code response_format}, {@code text.format} or {@code output_config.format}.
   * The last is always strict, and has no flag.
   */
  public JsonObject format(CompileContext context, JsonObject schema, boolean strict) {
    JsonObject format =
        this == MESSAGES
            ? context.json().createObjectBuilder().add("schema", schema).build()
            : named(context, "schema", schema, strict);
    return typed(context.json(), "json_schema", format);
  }

  /** A rejected call's result for the next request: a message, an input item or a content block. */
  public JsonObject feedback(FeedbackContext context) {
    String text = context.text();
    return switch (this) {
      case CHAT_COMPLETIONS ->
          result(context, "role", "tool", "tool_call_id").add("content", text).build();
      case RESPONSES ->
          result(context, "type", "function_call_output", "call_id").add("output", text).build();
      case MESSAGES ->
          result(context, "type", "tool_result", "tool_use_id")
              .add("is_error", true)
              .add("content", text)
              .build();
    };
  }

  private static JsonObject named(
      CompileContext context, String member, JsonObject schema, boolean strict) {
    JsonObjectBuilder named = context.named().add(member, schema);
    return (strict ? named.add("strict", true) : named).build();
  }

  private JsonObject typed(JsonProvider json, String type, JsonObject body) {
    JsonObjectBuilder typed = json.createObjectBuilder().add("type", type);
    return this == CHAT_COMPLETIONS
        ? typed.add(type, body).build()
        : typed.addAll(json.createObjectBuilder(body)).build();
  }

  private static JsonObjectBuilder result(
      FeedbackContext context, String kindMember, String kind, String idMember) {
    JsonObjectBuilder result = context.json().createObjectBuilder().add(kindMember, kind);
    return context.callId() == null ? result : result.add(idMember, context.callId());
  }
}
