package dev.tenon.profile.geminiopenapi;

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

/** The older OpenAPI fields of the Gemini API and Vertex AI, in the subset that both take. */
public final class GeminiOpenApiProfile implements VendorProfile {
  @Override
  public String id() {
    return "gemini-openapi";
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
    JsonObjectBuilder tool = context.named();
    JsonObjectBuilder config =
        json.createObjectBuilder().add("responseMimeType", "application/json");
    if (!schema.getOrDefault("properties", JsonValue.EMPTY_JSON_OBJECT).asJsonObject().isEmpty()) {
      tool.add("parameters", schema);
      config.add("responseSchema", schema);
    }
    return new Compiled(
        lowered,
        json.createObjectBuilder().add("tool", tool).add("generationConfig", config).build());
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
}
