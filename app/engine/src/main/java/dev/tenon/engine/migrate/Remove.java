package dev.tenon.engine.migrate;

import jakarta.json.JsonValue;

/** Drops a member. The reverse has nothing to restore it from. */
record Remove(String origin, Route path) implements Step {
  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return path.edit(root, spot, run, (member, at) -> null);
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    return root;
  }
}
