package dev.tenon.profile.openai;

import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.FeedbackContext;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Translation;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.util.List;

/** Strict function calling and Structured Outputs, in the Responses and Chat Completions APIs. */
public final class OpenAiStrictProfile implements VendorProfile {
  @Override
  public String id() {
    return "openai-strict";
  }

  @Override
  public String vendor() {
    return "OpenAI";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(Revisions.JANUARY_2027);
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation lowered = context.lower();
    JsonProvider json = context.json();
    // Without the flag, the Responses API may fall back to a lax mode and not say so.
    JsonObject function =
        context.named().add("parameters", lowered.schema()).add("strict", true).build();
    JsonObject format = context.named().add("schema", lowered.schema()).add("strict", true).build();
    return new Compiled(
        lowered,
        json.createObjectBuilder()
            .add("tool", typed(json, "function").addAll(json.createObjectBuilder(function)))
            .add("chatTool", typed(json, "function").add("function", function))
            .add("textFormat", typed(json, "json_schema").addAll(json.createObjectBuilder(format)))
            .add("responseFormat", typed(json, "json_schema").add("json_schema", format))
            .build());
  }

  /** An input item for the Responses API. */
  @Override
  public JsonValue feedback(FeedbackContext context) {
    JsonObjectBuilder item = typed(context.json(), "function_call_output");
    if (context.callId() != null) {
      item.add("call_id", context.callId());
    }
    return item.add("output", context.text()).build();
  }

  /** A message for Chat Completions. */
  @Override
  public JsonObject otherFeedback(FeedbackContext context) {
    JsonObjectBuilder message = context.json().createObjectBuilder().add("role", "tool");
    if (context.callId() != null) {
      message.add("tool_call_id", context.callId());
    }
    message.add("content", context.text());
    return context.json().createObjectBuilder().add("chatTool", message).build();
  }

  private static JsonObjectBuilder typed(JsonProvider json, String type) {
    return json.createObjectBuilder().add("type", type);
  }
}
