package dev.tenon.profile.openai;

import static dev.tenon.spi.ModelApi.CHAT_COMPLETIONS;
import static dev.tenon.spi.ModelApi.RESPONSES;

import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.FeedbackContext;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Translation;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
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
    JsonObject schema = lowered.schema();
    // Without the flag, the Responses API may fall back to a lax mode and not say so.
    return new Compiled(
        lowered,
        context
            .json()
            .createObjectBuilder()
            .add("tool", RESPONSES.tool(context, schema, true))
            .add("chatTool", CHAT_COMPLETIONS.tool(context, schema, true))
            .add("textFormat", RESPONSES.format(context, schema, true))
            .add("responseFormat", CHAT_COMPLETIONS.format(context, schema, true))
            .build());
  }

  @Override
  public JsonValue feedback(FeedbackContext context) {
    return RESPONSES.feedback(context);
  }

  @Override
  public JsonObject otherFeedback(FeedbackContext context) {
    return context
        .json()
        .createObjectBuilder()
        .add("chatTool", CHAT_COMPLETIONS.feedback(context))
        .build();
  }
}
