package dev.tenon.profile.anthropic;

import static dev.tenon.spi.ModelApi.MESSAGES;

import dev.tenon.api.Change;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.CompileContext;
import dev.tenon.spi.Compiled;
import dev.tenon.spi.FeedbackContext;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Translation;
import dev.tenon.spi.VendorProfile;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Strict tool use and JSON outputs in the Messages API. */
public final class AnthropicStrictProfile implements VendorProfile {
  static final String TOOL_OPTIONS = "tool-options";

  /** Tool options that pass through. Examples must first be put in the compiled shape. */
  private static final List<String> OPTIONS =
      List.of("cache_control", "defer_loading", "allowed_callers", "eager_input_streaming");

  @Override
  public String id() {
    return "anthropic-strict";
  }

  @Override
  public String vendor() {
    return "Anthropic";
  }

  @Override
  public List<Revision> revisions() {
    return List.of(Revisions.JANUARY_2027);
  }

  @Override
  public Compiled compile(CompileContext context) {
    Translation lowered = context.lower();
    JsonProvider json = context.json();
    JsonObjectBuilder tool =
        json.createObjectBuilder(MESSAGES.tool(context, lowered.schema(), true));
    JsonObject metadata = context.contract().metadata();
    OPTIONS.stream()
        .filter(metadata::containsKey)
        .forEach(option -> tool.add(option, metadata.get(option)));
    List<Change> changes = new ArrayList<>();
    if (metadata.get("input_examples") instanceof JsonArray examples) {
      List<JsonValue> encoded =
          examples.stream().flatMap(each -> encoded(each, context, lowered).stream()).toList();
      if (!encoded.isEmpty()) {
        tool.add("input_examples", json.createArrayBuilder(encoded));
      }
      if (encoded.size() < examples.size()) {
        changes.add(
            new Change(
                "",
                TOOL_OPTIONS,
                Change.Effect.RESHAPED,
                "the \"input_examples\" that do not fit the schema are left out"));
      }
    }
    if (metadata.get("allowed_callers") instanceof JsonArray callers
        && !callers.stream().allMatch(json.createValue("direct")::equals)) {
      tool.remove("strict");
      changes.add(
          new Change(
              "",
              TOOL_OPTIONS,
              Change.Effect.RELAXED,
              "a tool that code may call cannot be strict, so its schema is checked on the answer"));
    }
    if (metadata.getBoolean("defer_loading", false) && metadata.containsKey("cache_control")) {
      tool.remove("cache_control");
      changes.add(
          new Change(
              "",
              TOOL_OPTIONS,
              Change.Effect.RESHAPED,
              "\"cache_control\" is left out, because a deferred tool cannot have it"));
    }
    JsonObject format = MESSAGES.format(context, lowered.schema(), true);
    JsonObject strict = tool.build();
    JsonObject nonStrict = json.createObjectBuilder(strict).remove("strict").build();
    return new Compiled(lowered.and(changes), envelopes(json, strict, format))
        .orNonStrict(envelopes(json, nonStrict, format));
  }

  private static JsonObject envelopes(JsonProvider json, JsonObject tool, JsonObject format) {
    return json.createObjectBuilder().add("tool", tool).add("outputFormat", format).build();
  }

  /** Anthropic refuses the whole request for an example that does not fit the tool's schema. */
  private static Optional<JsonValue> encoded(
      JsonValue example, CompileContext context, Translation lowered) {
    try {
      return Optional.of(example).filter(context::accepts).map(lowered.codec()::encode);
    } catch (CodecException e) {
      return Optional.empty();
    }
  }

  /** A content block for the next user message. */
  @Override
  public JsonValue feedback(FeedbackContext context) {
    return MESSAGES.feedback(context);
  }
}
