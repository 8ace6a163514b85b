package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.FlatObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Renames, nests or hoists. It creates the parents that it needs and drops those that it empties,
 * so the same move the other way is its inverse.
 *
 * @param shared the start that both pointers have in common
 * @param from the rest of the source's pointer
 * @param to the rest of the destination's pointer
 */
record MoveStep(String origin, StepPath shared, StepPath from, StepPath to) implements Step {
  private static final JsonValue NO_MEMBERS = FlatObject.of(JsonValue.EMPTY_JSON_OBJECT);

  static MoveStep of(String origin, StepPath from, StepPath to) {
    int common = 0;
    while (common < Math.min(from.length(), to.length())
        && from.token(common).equals(to.token(common))) {
      common++;
    }
    return new MoveStep(
        origin,
        from.slice(0, common),
        from.slice(common, from.length()),
        to.slice(common, to.length()));
  }

  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    return apply(root, from, to, spot, run);
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return apply(root, to, from, spot, run);
  }

  private JsonValue apply(
      JsonValue root, StepPath from, StepPath to, ValueLocation spot, MigrationRun run) {
    // By far the commonest move gives a member a name that is free.
    if (shared.isRoot()
        && from.length() == 1
        && to.length() == 1
        && root instanceof FlatObject object) {
      int index = object.indexOf(from.token(0));
      if (index >= 0 && object.indexOf(to.token(0)) < 0) {
        run.spend(1 + (long) Containers.COPY_COST * object.size());
        run.grows(to.token(0).length());
        return object.replacing(index, to.token(0), object.valueAt(index));
      }
    }
    return shared.change(root, spot, run, (value, at) -> move(value, from, to, at, run));
  }

  @Override
  public boolean movesRoot() {
    return shared.isRoot() && (from.isRoot() || to.isRoot());
  }

  @Override
  public List<StepPath> reach() {
    return List.of(source(), destination());
  }

  StepPath source() {
    return shared.then(from);
  }

  StepPath destination() {
    return shared.then(to);
  }

  private static JsonValue move(
      JsonValue base, StepPath from, StepPath to, ValueLocation spot, MigrationRun run) {
    JsonValue moved = find(base, from, spot, run);
    if (moved == null) {
      if (!isVacant(base, to)) {
        run.mayNotReturn();
      }
      return base;
    }
    if (to.length() > from.length()) {
      SizeGuard.fit(moved, spot.deeper(to.length()), run);
    }
    FlatObject object = Containers.object(base);
    if (from.isRoot() || to.isRoot() || object == null) {
      run.mayNotReturn();
      return put(take(base, from, 0, spot, run), to, 0, moved, spot, run);
    }
    String oldKey = from.token(0);
    String newKey = to.token(0);
    int oldIndex = object.indexOf(oldKey);
    int newIndex = object.indexOf(newKey);
    JsonValue left = take(object.valueAt(oldIndex), from, 1, spot.member(oldKey), run);
    JsonValue there = newIndex < 0 ? null : object.valueAt(newIndex);
    JsonValue placed = put(there, to, 1, moved, spot.member(newKey), run);
    run.spend((long) Containers.COPY_COST * object.size());
    if (there != null) {
      FlatObject copy = object.with(newIndex, placed);
      return left == null ? copy.without(oldIndex) : copy.with(oldIndex, left);
    }
    run.grows(newKey.length() + Containers.MEMBER_CHARACTERS);
    // A new member stands where the old one stood.
    return left == null
        ? object.replacing(oldIndex, newKey, placed)
        : object.with(oldIndex, left).inserting(oldIndex, newKey, placed);
  }

  /** Whether the route leads through objects to a member that is absent. */
  private static boolean isVacant(JsonValue base, StepPath route) {
    JsonValue value = base;
    for (int index = 0; value != null && index < route.length(); index++) {
      if (!(value instanceof FlatObject object)) {
        return false;
      }
      value = object.get(route.token(index));
    }
    return value == null;
  }

  private static @Nullable JsonValue find(
      JsonValue base, StepPath route, ValueLocation spot, MigrationRun run) {
    JsonValue value = base;
    ValueLocation at = spot;
    for (int index = 0; value != null && index < route.length(); index++) {
      JsonValue parent = value;
      value = Containers.child(parent, route.token(index), at, run);
      at = Containers.below(parent, route.token(index), at);
    }
    return value;
  }

  /** What is left without the value at the end of the route; null if nothing is. */
  private static @Nullable JsonValue take(
      @Nullable JsonValue parent, StepPath route, int index, ValueLocation spot, MigrationRun run) {
    if (parent == null || index == route.length()) {
      return null;
    }
    String token = route.token(index);
    ValueLocation below = Containers.below(parent, token, spot);
    JsonValue left = take(Containers.child(parent, token, spot, run), route, index + 1, below, run);
    if (left == null && Containers.isArray(parent) && index + 1 < route.length()) {
      // An emptied item keeps its place, or the items after it would shift.
      run.mayNotReturn();
      left = JsonValue.EMPTY_JSON_OBJECT;
    }
    JsonValue rest = Containers.with(parent, token, left, spot, run);
    return rest instanceof FlatObject object && object.isEmpty() ? null : rest;
  }

  private static JsonValue put(
      @Nullable JsonValue existing,
      StepPath route,
      int index,
      JsonValue moved,
      ValueLocation spot,
      MigrationRun run) {
    if (index == route.length()) {
      if (existing != null) {
        throw run.failure(spot, "is already taken");
      }
      return moved;
    }
    if (existing != null && !(existing instanceof FlatObject object && !object.isEmpty())) {
      // The way back drops a parent that it empties.
      run.mayNotReturn();
    }
    run.spend(existing == null ? Containers.NEW_COST : 0);
    JsonValue parent = existing == null ? NO_MEMBERS : existing;
    String token = route.token(index);
    JsonValue child = Containers.child(parent, token, spot, run);
    JsonValue placed =
        put(child, route, index + 1, moved, Containers.below(parent, token, spot), run);
    return Containers.with(parent, token, placed, spot, run);
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    StepPath source = source();
    StepPath destination = destination();
    if (pathOutcome.isWithin(source)) {
      return pathOutcome.below(source.length()).under(destination.tokens());
    }
    PathOutcome left = editedOnTheWay(pathOutcome, source);
    // Only a container that has been emptied can give up its place.
    return pathOutcome.isAt(destination) && !left.edits().isEmpty()
        ? left.atLeast(PathOutcome.Outcome.UNPACKED)
        : editedOnTheWay(left, destination);
  }

  /** Any parent below the shared start may be made or dropped, so the edit is of the first. */
  private PathOutcome editedOnTheWay(PathOutcome pathOutcome, StepPath end) {
    int depth = Math.max(shared.length(), pathOutcome.path().size()) + 1;
    return pathOutcome.holds(end)
        ? pathOutcome.edited(
            end.slice(0, Math.min(depth, end.length())), PathOutcome.Outcome.INTACT)
        : pathOutcome;
  }

  @Override
  public PathOutcome followBack(PathOutcome pathOutcome) {
    return pathOutcome.isWithin(source()) && !pathOutcome.isWithin(destination())
        ? pathOutcome.atLeast(PathOutcome.Outcome.DROPPED)
        : new MoveStep(origin, shared, to, from).follow(pathOutcome);
  }

  @Override
  public Stream<WrittenPath> writes() {
    return Stream.of(new WrittenPath(origin, PathOutcome.of(destination().tokens())));
  }

  @Override
  public Stream<MergedValues> merges() {
    // What is at the destination already looks as if it had been moved there.
    return from.isRoot() || to.isRoot()
        ? Stream.empty()
        : MergedValues.withAbsent(origin, destination(), null);
  }
}
