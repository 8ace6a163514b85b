package dev.tenon.engine.migrate;

import jakarta.json.JsonValue;

/**
 * A pure change to a value, with its inverse. Both share whatever they leave alone, and return the
 * very value they were given if they change nothing.
 */
interface Step {
  /** Where the step is written in its contract. */
  String origin();

  JsonValue up(JsonValue root, Spot spot, Run run);

  JsonValue down(JsonValue root, Spot spot, Run run);

  /** Whether the step nests the whole value in another, or hoists a part to take its place. */
  default boolean movesRoot() {
    return false;
  }
}
