package dev.tenon.profile.vllm;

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

/** Strict tools and response formats in vLLM's Chat Completions API. */
public final class VllmProfile implements VendorProfile {
  @Override
  public String id() {
    return "vllm";
  }

  @Override
  public String vendor() {
    return "vLLM";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(Revisions.JANUARY_2027);
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation lowered = context.lower();
    JsonProvider json = context.json();
    JsonObject function =
        context.named().add("parameters", lowered.schema()).add("strict", true).build();
    JsonObjectBuilder format = context.named().add("schema", lowered.schema());
    return new Compiled(
        lowered,
        json.createObjectBuilder()
            .add(
                "tool",
                json.createObjectBuilder().add("type", "function").add("function", function))
            .add(
                "responseFormat",
                json.createObjectBuilder().add("type", "json_schema").add("json_schema", format))
            .build());
  }

  /** A message for the next request. */
  @Override
  public JsonValue feedback(FeedbackContext context) {
    JsonObjectBuilder message = context.json().createObjectBuilder().add("role", "tool");
    if (context.callId() != null) {
      message.add("tool_call_id", context.callId());
    }
    return message.add("content", context.text()).build();
  }
}
