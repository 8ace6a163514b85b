package dev.tenon.spi.protocol;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Optional;

/**
 * What a {@link Protocol} hands the parts of a request to. While the tools are only being found,
 * every result is empty or unchanged. A group is a namespace of tools, and is usually {@link
 * Call#NO_GROUP}.
 */
public interface RequestParts {
  /**
   * Compiles a tool that the client runs.
   *
   * @param definition only what makes its contract, in a form that Tenon reads
   * @param wantsStrict whether it is first in line for the vendor's request-wide budgets
   */
  Optional<SentTool> tool(String group, JsonObject definition, boolean wantsStrict);

  /** Compiles the schema of the structured answer. */
  Optional<SentTool> format(JsonValue schema);

  /** Notes a tool whose schema is the vendor's, so that calls with its name pass unjudged. */
  void builtIn(String name);

  /** Notes that some tools are declared elsewhere, so that calls with any other name pass. */
  void unlistedTools();

  /** The name under which the model knows a tool. */
  default String name(String group, String ownName) {
    return ownName;
  }

  /** Arguments, given as JSON text, in the shape that the model knows; empty if they do not fit. */
  default Optional<JsonValue> arguments(String group, String ownName, String arguments) {
    return Optional.empty();
  }
}
