package dev.tenon.profile.bedrock;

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

/** Strict tools and structured output in Amazon Bedrock's Converse API. */
public final class BedrockStrictProfile implements VendorProfile {
  @Override
  public String id() {
    return "bedrock-strict";
  }

  @Override
  public String vendor() {
    return "Bedrock";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(Revisions.JANUARY_2027);
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation lowered = context.lower();
    JsonProvider json = context.json();
    JsonObjectBuilder schema = json.createObjectBuilder().add("json", lowered.schema());
    JsonObject spec = named(context).add("inputSchema", schema).build();
    JsonObjectBuilder output = named(context).add("schema", lowered.schema().toString());
    JsonObject format =
        json.createObjectBuilder()
            .add("type", "json_schema")
            .add("structure", json.createObjectBuilder().add("jsonSchema", output))
            .build();
    JsonObject strict = json.createObjectBuilder(spec).add("strict", true).build();
    return new Compiled(lowered, envelopes(json, strict, format))
        .orNonStrict(envelopes(json, spec, format));
  }

  private static JsonObjectBuilder named(CompileContext context) {
    JsonObjectBuilder named = context.named();
    return "".equals(context.contract().description()) ? named.remove("description") : named;
  }

  private static JsonObject envelopes(JsonProvider json, JsonObject spec, JsonObject format) {
    return json.createObjectBuilder()
        .add("tool", json.createObjectBuilder().add("toolSpec", spec))
        .add("textFormat", format)
        .build();
  }

  /** A content block for the next user message. It has no status, which only some models take. */
  @Override
  public JsonValue feedback(FeedbackContext context) {
    JsonProvider json = context.json();
    JsonObjectBuilder result = json.createObjectBuilder();
    if (context.callId() != null) {
      result.add("toolUseId", context.callId());
    }
    result.add(
        "content",
        json.createArrayBuilder().add(json.createObjectBuilder().add("text", context.text())));
    return json.createObjectBuilder().add("toolResult", result).build();
  }
}
