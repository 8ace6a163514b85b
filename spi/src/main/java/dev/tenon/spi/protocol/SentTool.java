package dev.tenon.spi.protocol;

import dev.tenon.api.ToolCalls;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * A tool or a response format as the model gets it.
 *
 * @param description the contract's, which is not the client's if a registered contract stands in
 * @param envelopes the profile's forms of the tool, which may be those of another protocol
 */
public record SentTool(
    String name, @Nullable String description, JsonObject schema, JsonObject envelopes) {
  /** Whether the profile sends the tool with {@code strict: true}. */
  public boolean isStrict() {
    return ToolCalls.isStrict(envelopes);
  }

  /** The client's tool with this name, description and schema. Its other members stay. */
  public JsonObject replace(JsonObject tool, String schemaMember) {
    JsonObjectBuilder sent = JsonParts.edit(tool);
    if (!name.equals(tool.getString("name", null))) {
      sent.add("name", name);
    }
    if (description != null) {
      sent.add("description", description);
    }
    return sent.add(schemaMember, schema).build();
  }

  /** The client's tool or format with {@code strict: true}, or without that member. */
  public JsonObject withStrictness(JsonObject tool) {
    return isStrict()
        ? JsonParts.with(tool, "strict", JsonValue.TRUE)
        : JsonParts.without(tool, "strict");
  }
}
