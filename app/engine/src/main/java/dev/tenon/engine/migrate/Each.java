package dev.tenon.engine.migrate;

import dev.tenon.engine.json.FlatObject;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs steps inside every item of an array or value of a map. A null has neither. */
record Each(String origin, Route path, Migration steps) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return path.change(root, spot, run, (value, at) -> inside(value, at, run));
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    // The inner steps take their direction from the run.
    return up(root, spot, run);
  }

  private JsonValue inside(JsonValue value, Spot spot, Run run) {
    run.applies(this);
    if (Containers.isArray(value)) {
      return items((JsonArray) value, spot, run);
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

  private JsonArray items(JsonArray array, Spot spot, Run run) {
    run.spend(array.size());
    JsonValue[] copy = null;
    for (int index = 0; index < array.size(); index++) {
      JsonValue given = array.get(index);
      JsonValue item = steps.apply(given, spot.item(index), run);
      if (!Containers.untouched(given, item)) {
        copy = copy == null ? array.toArray(new JsonValue[0]) : copy;
        copy[index] = item;
      }
    }
    return copy == null ? array : Trees.array(Arrays.asList(copy));
  }

  /** The new values, or null if none changes. */
  private JsonValue @Nullable [] entries(FlatObject map, Spot spot, Run run) {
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
  public Fate follow(Fate fate) {
    if (!fate.holds(path)) {
      return inItem(fate, steps::follow);
    }
    Route every = path.then(Fate.EVERY);
    Fate item = steps.fateOf(List.of());
    if (item.outcome() != Fate.Outcome.EDITED_INSIDE || !item.path().isEmpty()) {
      return fate.edited(every, Fate.Outcome.INTACT);
    }
    Fate edited = fate;
    for (List<String> edit : item.edits()) {
      edited = edited.edited(every.then(new Route(edit)), Fate.Outcome.INTACT);
    }
    return edited;
  }

  @Override
  public Fate followBack(Fate fate) {
    return fate.holds(path) ? follow(fate) : inItem(fate, steps::followBack);
  }

  /** Follows a place that lies in an item, as seen from that item. Any other stays as it is. */
  Fate inItem(Fate fate, UnaryOperator<Fate> follow) {
    int depth = path.length() + 1;
    return fate.isWithin(path)
        ? follow.apply(fate.below(depth)).under(fate.path().subList(0, depth))
        : fate;
  }

  @Override
  public Stream<Write> writes() {
    List<String> every = path.then(Fate.EVERY).tokens();
    return steps.writes().map(write -> new Write(write.origin(), write.fate().under(every)));
  }

  @Override
  public Stream<String> origins() {
    return Stream.concat(Stream.of(origin), steps.origins().stream());
  }
}
