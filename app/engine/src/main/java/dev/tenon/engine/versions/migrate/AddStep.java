package dev.tenon.engine.versions.migrate;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.Stream;

/** Sets a member that is absent. The reverse drops it, unless the older version can hold it. */
record AddStep(String origin, StepPath path, JsonValue value) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.edit(
        root,
        spot,
        run,
        (old, at) -> {
          run.applies(this);
          if (old != null || (run.surelyReturns() && run.wasDeclared(this))) {
            run.mayNotReturn();
          }
          return old == null ? SizeGuard.fit(value, at, run) : old;
        });
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.edit(
        root,
        spot,
        run,
        (member, at) -> {
          if (member == null) {
            run.suspectLoss(at, "is absent, but would come back with the step's value");
          } else if (run.keeps(this, member, at)) {
            return member;
          } else if (!JsonValues.same(member, value)) {
            run.suspectLoss(at, "is dropped, and is not the value that the step adds");
          }
          return null;
        });
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    PathOutcome after =
        pathOutcome.edited(path, PathOutcome.Outcome.INTACT).mentioning(path, Stream.of(value));
    return after.isAt(path)
            && after.outcome() == PathOutcome.Outcome.INTACT
            && after.value() == null
        ? after.holding(value)
        : after;
  }

  @Override
  public Stream<WrittenPath> writes() {
    return WrittenPath.of(origin, path, value);
  }

  @Override
  public Stream<MergedValues> merges() {
    return MergedValues.withAbsent(origin, path, List.of(value));
  }
}
