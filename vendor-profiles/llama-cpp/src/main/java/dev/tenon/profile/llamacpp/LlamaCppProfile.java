package dev.tenon.profile.llamacpp;

import static dev.tenon.spi.ModelApi.CHAT_COMPLETIONS;
import static dev.tenon.spi.ModelApi.MESSAGES;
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

/** Tools and response formats for llama.cpp's server. The main API is Chat Completions. */
public final class LlamaCppProfile implements VendorProfile {
  @Override
  public String id() {
    return "llama-cpp";
  }

  @Override
  public String vendor() {
    return "llama.cpp";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(Revisions.JANUARY_2027);
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation lowered = context.lower();
    JsonObject schema = lowered.schema();
    // The server ignores the formats of Responses and Messages, so none is offered.
    return new Compiled(
        lowered,
        context
            .json()
            .createObjectBuilder()
            .add("tool", CHAT_COMPLETIONS.tool(context, schema, false))
            .add("responsesTool", RESPONSES.tool(context, schema, false))
            .add("messagesTool", MESSAGES.tool(context, schema, false))
            .add("responseFormat", CHAT_COMPLETIONS.format(context, schema, false))
            .build());
  }

  @Override
  public JsonValue feedback(FeedbackContext context) {
    return CHAT_COMPLETIONS.feedback(context);
  }

  @Override
  public JsonObject otherFeedback(FeedbackContext context) {
    return context
        .json()
        .createObjectBuilder()
        .add("responsesTool", RESPONSES.feedback(context))
        .add("messagesTool", MESSAGES.feedback(context))
        .build();
  }
}
