package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Pointers;
import jakarta.json.JsonValue;
import java.util.stream.Stream;

/** Drops a member. The reverse has nothing to restore it from. */
record RemoveStep(String origin, StepPath path) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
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
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    JsonValue value = root;
    ValueLocation at = spot;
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
  public PathOutcome follow(PathOutcome pathOutcome) {
    return pathOutcome.edited(path, PathOutcome.Outcome.DROPPED);
  }

  @Override
  public Stream<MergedValues> merges() {
    return MergedValues.withAbsent(origin, path, null);
  }
}
