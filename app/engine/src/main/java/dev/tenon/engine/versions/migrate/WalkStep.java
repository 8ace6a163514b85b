package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Kind;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Runs steps on every node of a tree. The way up takes a node before its children, so the path is
 * the one that the steps leave, and the way down takes the children first.
 */
record WalkStep(String origin, StepPath path, Migration steps) implements Step {
  /** A tree has no last level, so places are followed this far down and are unknown below. */
  private static final int FOLLOWED_LEVELS = 1;

  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    run.mayNotReturn();
    return node(root, spot, run);
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return node(root, spot, run);
  }

  private JsonValue node(JsonValue node, ValueLocation spot, MigrationRun run) {
    return run.isForward()
        ? children(steps.apply(node, spot, run), spot, run)
        : steps.apply(children(node, spot, run), spot, run);
  }

  private JsonValue children(JsonValue node, ValueLocation spot, MigrationRun run) {
    run.begin(this);
    return Kind.of(node).isContainer()
        ? path.change(node, spot, run, (value, at) -> under(value, at, run))
        : node;
  }

  private JsonValue under(JsonValue value, ValueLocation spot, MigrationRun run) {
    run.applies(this);
    return switch (Kind.of(value)) {
      case NULL -> value;
      case OBJECT -> node(value, spot, run);
      case ARRAY -> EachStep.items((JsonArray) value, spot, run, (item, at) -> node(item, at, run));
      default -> throw run.failure(spot, "must be an array or an object");
    };
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    return follow(pathOutcome, FOLLOWED_LEVELS);
  }

  private PathOutcome follow(PathOutcome start, int levels) {
    return inChildren(steps.follow(start), levels, child -> follow(child, levels - 1));
  }

  @Override
  public PathOutcome followBack(PathOutcome pathOutcome) {
    return followBack(pathOutcome, FOLLOWED_LEVELS);
  }

  private PathOutcome followBack(PathOutcome start, int levels) {
    return steps.followBack(inChildren(start, levels, child -> followBack(child, levels - 1)));
  }

  private PathOutcome inChildren(PathOutcome place, int levels, UnaryOperator<PathOutcome> follow) {
    if (levels == 0) {
      return place.isWithin(path)
          ? place.atLeast(PathOutcome.Outcome.UNKNOWN)
          : place.edited(path, PathOutcome.Outcome.INTACT);
    }
    if (place.holds(path)) {
      // Paths alone do not tell one child from a list of them, so the edits are those of both.
      PathOutcome edited = place;
      for (List<String> edit : follow.apply(PathOutcome.of(List.of())).edits()) {
        for (StepPath child : List.of(path, path.then(PathOutcome.EVERY))) {
          edited = edited.edited(child.then(new StepPath(edit)), PathOutcome.Outcome.INTACT);
        }
      }
      return edited;
    }
    if (!place.isWithin(path)) {
      return place;
    }
    String next = place.path().get(path.length());
    int depth = path.length() + (next.equals(PathOutcome.EVERY) || Pointers.isIndex(next) ? 1 : 0);
    return follow.apply(place.below(depth)).under(place.path().subList(0, depth));
  }

  @Override
  public Stream<MergedValues> merges() {
    List<String> every = path.then(PathOutcome.EVERY).tokens();
    return steps.merges().flatMap(merge -> Stream.of(merge, merge.at(merge.place().under(every))));
  }

  @Override
  public List<StepPath> reach() {
    return Stream.concat(
            Stream.of(path), steps.steps().stream().flatMap(step -> step.reach().stream()))
        .toList();
  }

  @Override
  public Stream<String> origins() {
    return Stream.concat(Stream.of(origin), steps.origins().stream());
  }

  @Override
  public boolean movesRoot() {
    return steps.movesRoot();
  }

  @Override
  public Stream<StepExpression> expressions() {
    return steps.expressions().stream();
  }

  @Override
  public boolean dependsOnData() {
    return true;
  }

  @Override
  public Step unconditional() {
    return new WalkStep(origin, path, steps.unconditional());
  }
}
