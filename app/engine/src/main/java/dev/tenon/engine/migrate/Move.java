package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Pointers;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Renames, nests or hoists. It creates the parents that it needs and drops those that it empties,
 * so the same move the other way is its inverse.
 *
 * @param shared the start that both pointers have in common
 * @param from the rest of the source's pointer
 * @param to the rest of the destination's pointer
 */
record Move(String origin, Route shared, Route from, Route to) implements Step {
  static Move of(String origin, Route from, Route to) {
    int common = 0;
    while (common < Math.min(from.length(), to.length())
        && from.token(common).equals(to.token(common))) {
      common++;
    }
    return new Move(
        origin,
        from.slice(0, common),
        from.slice(common, from.length()),
        to.slice(common, to.length()));
  }

  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    return shared.change(root, spot, run, (value, at) -> move(value, from, to, at, run));
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    return shared.change(root, spot, run, (value, at) -> move(value, to, from, at, run));
  }

  @Override
  public boolean movesRoot() {
    return shared.isRoot() && (from.isRoot() || to.isRoot());
  }

  private static JsonValue move(JsonValue base, Route from, Route to, Spot spot, Run run) {
    JsonValue moved = find(base, from, spot, run);
    if (moved == null) {
      return base;
    }
    if (to.length() > from.length()) {
      Gauge.fit(moved, new Spot(spot.place(), spot.depth() + to.length()), run);
    }
    if (from.isRoot() || to.isRoot() || !(base instanceof JsonObject object)) {
      return put(take(base, from, 0, spot, run), to, 0, moved, spot, run);
    }
    String oldKey = from.token(0);
    String newKey = to.token(0);
    JsonValue left = take(object.get(oldKey), from, 1, spot.member(oldKey), run);
    JsonValue placed = put(object.get(newKey), to, 1, moved, spot.member(newKey), run);
    run.spend((long) Containers.COPY_COST * object.size());
    JsonObjectBuilder copy = Trees.object();
    for (Map.Entry<String, JsonValue> member : object.entrySet()) {
      String key = member.getKey();
      if (!key.equals(oldKey)) {
        copy.add(key, key.equals(newKey) ? placed : member.getValue());
        continue;
      }
      // A new member stands where the old one stood.
      if (!object.containsKey(newKey)) {
        copy.add(newKey, placed);
      }
      if (left != null) {
        copy.add(oldKey, left);
      }
    }
    return copy.build();
  }

  private static @Nullable JsonValue find(JsonValue base, Route route, Spot spot, Run run) {
    JsonValue value = base;
    Spot at = spot;
    for (int index = 0; value != null && index < route.length(); index++) {
      JsonValue parent = value;
      value = Containers.child(parent, route.token(index), at, run);
      at = Containers.below(parent, route.token(index), at);
    }
    return value;
  }

  /** What is left without the value at the end of the route; null if nothing is. */
  private static @Nullable JsonValue take(
      @Nullable JsonValue parent, Route route, int index, Spot spot, Run run) {
    if (parent == null || index == route.length()) {
      return null;
    }
    String token = route.token(index);
    Spot below = Containers.below(parent, token, spot);
    JsonValue left = take(Pointers.step(parent, token), route, index + 1, below, run);
    if (left == null && parent instanceof JsonArray && index + 1 < route.length()) {
      // An emptied item keeps its place, or the items after it would shift.
      left = JsonValue.EMPTY_JSON_OBJECT;
    }
    JsonValue rest = Containers.with(parent, token, left, spot, run);
    return rest instanceof JsonObject object && object.isEmpty() ? null : rest;
  }

  private static JsonValue put(
      @Nullable JsonValue existing, Route route, int index, JsonValue moved, Spot spot, Run run) {
    if (index == route.length()) {
      if (existing != null) {
        throw run.failure(spot, "is already taken");
      }
      return moved;
    }
    JsonValue parent = existing == null ? JsonValue.EMPTY_JSON_OBJECT : existing;
    String token = route.token(index);
    JsonValue child = Containers.child(parent, token, spot, run);
    JsonValue placed =
        put(child, route, index + 1, moved, Containers.below(parent, token, spot), run);
    return Containers.with(parent, token, placed, spot, run);
  }

  @Override
  public Fate follow(Fate fate) {
    if (!fate.isWithin(shared)) {
      return fate.edited(shared, Fate.Outcome.INTACT);
    }
    Fate inner = fate.below(shared.length());
    return (inner.isWithin(from)
            ? inner.below(from.length()).under(to.tokens())
            : inner.edited(from, Fate.Outcome.INTACT).edited(to, Fate.Outcome.INTACT))
        .under(shared.tokens());
  }
}
