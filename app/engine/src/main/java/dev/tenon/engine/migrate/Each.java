package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.Map;
import java.util.stream.Stream;

/** Runs steps inside every item of an array or value of a map. A null has neither. */
record Each(String origin, Route path, Migration steps) implements Step {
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
    if (value instanceof JsonArray array) {
      return items(array, spot, run);
    }
    if (value instanceof JsonObject map) {
      return entries(map, spot, run);
    }
    if (Trees.isNull(value)) {
      return value;
    }
    throw run.failure(spot, "must be an array or an object");
  }

  private JsonArray items(JsonArray array, Spot spot, Run run) {
    run.spend(array.size());
    JsonArrayBuilder copy = null;
    for (int index = 0; index < array.size(); index++) {
      JsonValue item = steps.apply(array.get(index), spot.item(index), run);
      if (!Containers.untouched(array.get(index), item)) {
        copy = copy == null ? Trees.JSON.createArrayBuilder(array) : copy;
        copy.set(index, item);
      }
    }
    return copy == null ? array : copy.build();
  }

  private JsonObject entries(JsonObject map, Spot spot, Run run) {
    run.spend((long) Containers.COPY_COST * map.size());
    JsonObjectBuilder copy = null;
    for (Map.Entry<String, JsonValue> entry : map.entrySet()) {
      JsonValue value = steps.apply(entry.getValue(), spot.entry(entry.getKey()), run);
      if (!Containers.untouched(entry.getValue(), value)) {
        copy = copy == null ? Trees.JSON.createObjectBuilder(map) : copy;
        copy.add(entry.getKey(), value);
      }
    }
    return copy == null ? map : copy.build();
  }

  @Override
  public Fate follow(Fate fate) {
    int depth = path.length() + 1;
    if (fate.isWithin(path) && fate.path().size() >= depth) {
      return steps.follow(fate.below(depth)).under(fate.path().subList(0, depth));
    }
    return fate.edited(path, Fate.Outcome.EDITED_INSIDE);
  }

  @Override
  public Stream<String> origins() {
    return Stream.concat(Stream.of(origin), steps.origins().stream());
  }
}
