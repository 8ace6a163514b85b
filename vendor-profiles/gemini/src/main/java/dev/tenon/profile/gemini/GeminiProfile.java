package dev.tenon.profile.gemini;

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

/** The JSON Schema fields of the Gemini API and Vertex AI, not their older OpenAPI subset. */
public final class GeminiProfile implements VendorProfile {
  private static final String JSON_TYPE = "application/json";

  @Override
  public String id() {
    return "gemini";
  }

  @Override
  public String vendor() {
    return "Gemini";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(Revisions.JANUARY_2027);
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation lowered = context.lower();
    JsonObject schema = lowered.schema();
    JsonProvider json = context.json();
    return new Compiled(
        lowered,
        json.createObjectBuilder()
            .add("tool", context.named().add("parametersJsonSchema", schema))
            .add(
                "generationConfig",
                json.createObjectBuilder()
                    .add("responseMimeType", JSON_TYPE)
                    .add("responseJsonSchema", schema))
            .add(
                "interactionsTool",
                json.createObjectBuilder()
                    .add("type", "function")
                    .addAll(context.named())
                    .add("parameters", schema))
            .add(
                "interactionsFormat",
                json.createObjectBuilder()
                    .add("type", "text")
                    .add("mime_type", JSON_TYPE)
                    .add("schema", schema))
            .build());
  }

  /** A part for the next turn of {@code generateContent}. */
  @Override
  public JsonValue feedback(FeedbackContext context) {
    JsonProvider json = context.json();
    JsonObjectBuilder response = json.createObjectBuilder();
    if (context.callId() != null) {
      response.add("id", context.callId());
    }
    response
        .add("name", context.toolName())
        .add("response", json.createObjectBuilder().add("error", context.text()));
    return json.createObjectBuilder().add("functionResponse", response).build();
  }

  /** An input step for the Interactions API. */
  @Override
  public JsonObject otherFeedback(FeedbackContext context) {
    JsonObjectBuilder step = context.json().createObjectBuilder().add("type", "function_result");
    if (context.callId() != null) {
      step.add("call_id", context.callId());
    }
    step.add("name", context.toolName()).add("is_error", true).add("result", context.text());
    return context.json().createObjectBuilder().add("interactionsTool", step).build();
  }
}
