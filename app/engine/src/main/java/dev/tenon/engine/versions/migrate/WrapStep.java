package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;

/** Puts a value in a list, or takes the only one out: {@code wrap} and {@code unwrap}. */
record WrapStep(String origin, StepPath path, boolean wrapsUpward) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    return apply(wrapsUpward, root, spot, run);
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return apply(!wrapsUpward, root, spot, run);
  }

  @Override
  public boolean movesRoot() {
    return path.isRoot();
  }

  private JsonValue apply(boolean wrap, JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.change(
        root,
        spot,
        run,
        (value, at) -> {
          if (wrap) {
            run.spend(Containers.NEW_COST);
            return SizeGuard.fit(Trees.array().add(value).build(), at, run);
          }
          if (value instanceof JsonArray list && list.size() == 1) {
            return list.get(0);
          }
          throw run.failure(at, "must be an array of exactly one item");
        });
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    return follow(wrapsUpward, pathOutcome);
  }

  @Override
  public PathOutcome followBack(PathOutcome pathOutcome) {
    return follow(!wrapsUpward, pathOutcome);
  }

  private PathOutcome follow(boolean wrap, PathOutcome pathOutcome) {
    if (!pathOutcome.isWithin(path)) {
      return pathOutcome.edited(path, PathOutcome.Outcome.INTACT);
    }
    if (wrap) {
      return pathOutcome.below(path.length()).under(path.then("0").tokens());
    }
    if (pathOutcome.isAt(path)) {
      return pathOutcome.atLeast(PathOutcome.Outcome.UNPACKED);
    }
    return pathOutcome.isWithin(path.then("0"))
            || pathOutcome.isWithin(path.then(PathOutcome.EVERY))
        ? pathOutcome.below(path.length() + 1).under(path.tokens())
        : pathOutcome.atLeast(PathOutcome.Outcome.UNKNOWN);
  }
}
