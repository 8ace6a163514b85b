package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs steps inside every item of an array or value of a map. A null has neither. */
record EachStep(String origin, StepPath path, Migration steps) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.change(root, spot, run, (value, at) -> inside(value, at, run));
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    // The inner steps take their direction from the run.
    return up(root, spot, run);
  }

  private JsonValue inside(JsonValue value, ValueLocation spot, MigrationRun run) {
    run.applies(this);
    if (Containers.isArray(value)) {
      return items((JsonArray) value, spot, run, (item, at) -> steps.apply(item, at, run));
    }
    FlatObject map = Containers.object(value);
    if (map != null) {
      JsonValue[] changed = entries(map, spot, run);
      return changed == null ? value : map.withValues(changed);
    }
    if (Trees.isNull(value)) {
      return value;
    }
    throw run.failure(spot, "must be an array or an object");
  }

  static JsonArray items(
      JsonArray array, ValueLocation spot, MigrationRun run, StepPath.Change change) {
    run.spend(array.size());
    JsonValue[] copy = null;
    for (int index = 0; index < array.size(); index++) {
      JsonValue given = array.get(index);
      JsonValue item = change.change(given, spot.item(index));
      if (!Containers.untouched(given, item)) {
        copy = copy == null ? array.toArray(new JsonValue[0]) : copy;
        copy[index] = item;
      }
    }
    return copy == null ? array : Trees.array(Arrays.asList(copy));
  }

  /** The new values, or null if none changes. */
  private JsonValue @Nullable [] entries(FlatObject map, ValueLocation spot, MigrationRun run) {
    run.spend((long) Containers.COPY_COST * map.size());
    JsonValue[] copy = null;
    for (int index = 0; index < map.size(); index++) {
      JsonValue value = steps.apply(map.valueAt(index), spot.entry(map.keyAt(index)), run);
      if (!Containers.untouched(map.valueAt(index), value)) {
        copy = copy == null ? map.copyValues() : copy;
        copy[index] = value;
      }
    }
    return copy;
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    if (!pathOutcome.holds(path)) {
      return inItem(pathOutcome, steps::follow);
    }
    StepPath every = path.then(PathOutcome.EVERY);
    PathOutcome item = steps.fateOf(List.of());
    if (item.outcome() != PathOutcome.Outcome.EDITED_INSIDE || !item.path().isEmpty()) {
      return pathOutcome.edited(every, PathOutcome.Outcome.INTACT);
    }
    PathOutcome edited = pathOutcome;
    for (List<String> edit : item.edits()) {
      edited = edited.edited(every.then(new StepPath(edit)), PathOutcome.Outcome.INTACT);
    }
    return edited;
  }

  @Override
  public PathOutcome followBack(PathOutcome pathOutcome) {
    return pathOutcome.holds(path) ? follow(pathOutcome) : inItem(pathOutcome, steps::followBack);
  }

  /** Follows a place that lies in an item, as seen from that item. Any other stays as it is. */
  PathOutcome inItem(PathOutcome pathOutcome, UnaryOperator<PathOutcome> follow) {
    int depth = path.length() + 1;
    return pathOutcome.isWithin(path)
        ? follow.apply(pathOutcome.below(depth)).under(pathOutcome.path().subList(0, depth))
        : pathOutcome;
  }

  @Override
  public Stream<WrittenPath> writes() {
    List<String> every = path.then(PathOutcome.EVERY).tokens();
    return steps
        .writes()
        .map(write -> new WrittenPath(write.origin(), write.pathOutcome().under(every)));
  }

  @Override
  public Stream<StepExpression> expressions() {
    return steps.expressions().stream();
  }

  @Override
  public boolean dependsOnData() {
    return steps.dependsOnData();
  }

  @Override
  public Step unconditional() {
    return new EachStep(origin, path, steps.unconditional());
  }

  @Override
  public Stream<String> origins() {
    return Stream.concat(Stream.of(origin), steps.origins().stream());
  }

  @Override
  public Stream<MergedValues> merges() {
    List<String> every = path.then(PathOutcome.EVERY).tokens();
    return steps.merges().map(merge -> merge.at(merge.place().under(every)));
  }
}
