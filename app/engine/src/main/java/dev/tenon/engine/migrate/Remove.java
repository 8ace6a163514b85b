package dev.tenon.engine.migrate;

import dev.tenon.api.Pointers;
import jakarta.json.JsonValue;

/** Drops a member. The reverse has nothing to restore it from. */
record Remove(String origin, Route path) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return path.edit(
        root,
        spot,
        run,
        (member, at) -> {
          if (member != null) {
            run.mayNotReturn();
          }
          return null;
        });
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    JsonValue value = root;
    Spot at = spot;
    for (String token : path.tokens()) {
      run.spend(1);
      JsonValue child = Pointers.step(value, token);
      if (child == null) {
        return root;
      }
      at = Containers.below(value, token, at);
      value = child;
    }
    run.suspectLoss(at, "would be removed on the way back");
    return root;
  }

  @Override
  public Fate follow(Fate fate) {
    return fate.edited(path, Fate.Outcome.DROPPED);
  }
}
