package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.Stream;

/** Drops a member that is null. The reverse writes null, which the older version may require. */
record NullToAbsentStep(String origin, StepPath path) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.edit(
        root,
        spot,
        run,
        (member, at) -> {
          if (member == null) {
            run.mayNotReturn();
          } else {
            run.applies(this);
          }
          return Trees.isNull(member) ? null : member;
        });
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.edit(
        root,
        spot,
        run,
        (member, at) -> {
          if (Trees.isNull(member)) {
            run.suspectLoss(at, "would come back absent");
          }
          return member == null ? JsonValue.NULL : member;
        });
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    if (pathOutcome.isAt(path) && Trees.isNull(pathOutcome.value())) {
      return pathOutcome.edited(path, PathOutcome.Outcome.DROPPED);
    }
    return pathOutcome.edited(
        path,
        pathOutcome.isAt(path) ? PathOutcome.Outcome.EDITED_INSIDE : PathOutcome.Outcome.INTACT);
  }

  @Override
  public Stream<MergedValues> merges() {
    return MergedValues.withAbsent(origin, path, List.of(JsonValue.NULL));
  }
}
