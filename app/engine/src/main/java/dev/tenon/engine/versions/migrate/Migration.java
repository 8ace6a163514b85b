package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.lang.ref.WeakReference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The steps that turn an instance of the version before into one of this version, and back. */
public final class Migration {
  /** For a version that reads older data as it is. */
  public static final Migration NONE = new Migration(List.of());

  /** From so many steps on an object of so many members, a {@link EditableObject} pays. */
  private static final int MANY_STEPS = 12;

  private static final int WIDE = 32;

  private final List<Step> steps;
  private final @Nullable Migration downgrade;
  private final List<StepExpression> expressions;
  private final boolean dependsOnData;

  /** For each step, the members of its root that it works in; none if it works on the whole. */
  private final List<List<String>> reached;

  private final boolean movesRoot;
  private final boolean reachesStamp;

  /** The values that are new since one older contract, which is not kept alive for their sake. */
  private record Proof(WeakReference<Contract> older, Set<ValueTable.Entry> newValues) {}

  private volatile @Nullable Proof proof;
  private volatile @Nullable DeclaredAdds declaredAdds;
  private volatile @Nullable StepIndex stepIndex;

  Migration(List<Step> steps) {
    this(steps, null);
  }

  private Migration(List<Step> steps, @Nullable Migration downgrade) {
    this.steps = List.copyOf(steps);
    this.downgrade = downgrade;
    this.expressions = steps.stream().flatMap(Step::expressions).toList();
    this.dependsOnData = steps.stream().anyMatch(Step::dependsOnData);
    this.reached = steps.stream().map(Migration::membersReachedBy).toList();
    this.movesRoot =
        steps.stream().anyMatch(Step::movesRoot) || (downgrade != null && downgrade.movesRoot);
    this.reachesStamp =
        steps.stream().flatMap(step -> step.reach().stream()).anyMatch(VersionMember::isReachedBy);
  }

  /**
   * Reads a contract's {@code migration} and {@code downgrade}.
   *
   * @throws TenonException if a step is malformed, with a pointer under one of the two
   */
  public static Migration read(Contract contract, Plugins plugins) {
    StepPlugins shared = new StepPlugins(plugins);
    JsonArray up = contract.migration();
    JsonArray down = contract.downgrade();
    Migration migration = up == null ? NONE : StepReader.readAll(up, "/migration", shared, 0);
    return down == null
        ? migration
        : new Migration(migration.steps, StepReader.readAll(down, "/downgrade", shared, 0));
  }

  /** Reads the steps of a {@code migration} alone. */
  public static Migration read(JsonArray steps, Plugins plugins) {
    return StepReader.readAll(steps, "/migration", new StepPlugins(plugins), 0);
  }

  /** The steps for the way down; null if that is the reverse of these. */
  public @Nullable Migration downgrade() {
    return downgrade;
  }

  /** The expressions of the steps, at any depth. */
  public List<StepExpression> expressions() {
    return expressions;
  }

  /**
   * Whether paths alone do not tell all that the steps do: they have expressions, or walk a tree.
   */
  public boolean dependsOnData() {
    return dependsOnData;
  }

  /** The steps as they are where every {@code when} holds. */
  public Migration unconditional() {
    return expressions.isEmpty()
        ? this
        : new Migration(steps.stream().map(Step::unconditional).toList());
  }

  /** An estimate of the bytes that the compiled expressions hold. */
  public long weight() {
    return expressions.stream().mapToLong(StepExpression::weight).sum()
        + (downgrade == null ? 0 : downgrade.weight());
  }

  /** Where each step that should find something at its path is written in the contract. */
  public List<String> origins() {
    // A move drops a container that it empties, but the author may remove that too.
    Set<List<String>> emptied = new HashSet<>();
    for (Step step : steps) {
      if (ConditionalStep.inside(step) instanceof MoveStep move && move.source().length() > 0) {
        emptied.add(move.source().tokens().subList(0, move.source().length() - 1));
      }
    }
    return steps.stream()
        .filter(
            step ->
                !(ConditionalStep.inside(step) instanceof RemoveStep remove
                    && emptied.contains(remove.path().tokens())))
        .flatMap(Step::origins)
        .toList();
  }

  /** What becomes of the value at a path of the older version. */
  public PathOutcome fateOf(List<String> path) {
    return follow(PathOutcome.of(path));
  }

  /** The same, for a place that holds this value. */
  public PathOutcome fateOf(List<String> path, JsonValue value) {
    return follow(PathOutcome.of(path).holding(value));
  }

  /** The path of the older version that the reverse steps take a new path to. */
  public List<String> sourceOf(List<String> path) {
    return followBack(PathOutcome.of(path)).path();
  }

  /** The members that the steps bring into being, each followed to where it ends up. */
  public Stream<WrittenPath> writes() {
    return IntStream.range(0, steps.size())
        .boxed()
        .flatMap(
            index ->
                steps
                    .get(index)
                    .writes()
                    .map(
                        write ->
                            new WrittenPath(
                                write.origin(), follow(write.pathOutcome(), index + 1))));
  }

  /**
   * The places, in the newer version, that get a computed value although no expression reads a
   * member of that name.
   */
  public Stream<List<String>> overwritten() {
    Set<String> read = new HashSet<>();
    Set<String> computing = new HashSet<>();
    for (StepExpression expression : expressions) {
      read.addAll(expression.names());
      if (!expression.isCondition()) {
        computing.add(expression.origin());
      }
    }
    return computing.isEmpty()
        ? Stream.empty()
        : writes()
            .filter(write -> computing.contains(write.origin()))
            .map(write -> write.pathOutcome().path())
            .filter(path -> !path.isEmpty() && !read.contains(path.get(path.size() - 1)));
  }

  /** The values that the steps may merge, each followed back to its place in the older version. */
  public Stream<MergedValues> merges() {
    return IntStream.range(0, steps.size())
        .boxed()
        .flatMap(
            index ->
                steps
                    .get(index)
                    .merges()
                    .map(merge -> merge.at(followBack(merge.place(), index, () -> {}))));
  }

  PathOutcome follow(PathOutcome start) {
    return follow(start, 0);
  }

  private PathOutcome follow(PathOutcome start, int first) {
    PathOutcome pathOutcome = start;
    for (Step step : steps.subList(first, steps.size())) {
      pathOutcome = step.follow(pathOutcome);
    }
    return pathOutcome;
  }

  /** Where the way down takes a place, by whichever steps it has. */
  PathOutcome followDown(PathOutcome start) {
    return downgrade == null ? followBack(start) : downgrade.follow(start);
  }

  PathOutcome followBack(PathOutcome start) {
    return followBack(start, steps.size(), () -> {});
  }

  /**
   * Where the reverse steps take a place that one of the steps, at any depth, works at.
   *
   * @param onStep runs for each step that reaches the place
   */
  PathOutcome followBack(PathOutcome start, Step from, Runnable onStep) {
    int position = index().positionOf(from);
    return followBack(
        ConditionalStep.inside(steps.get(position)) instanceof EachStep each
            ? each.inItem(start, inner -> each.steps().followBack(inner, from, onStep))
            : start,
        position,
        onStep);
  }

  private PathOutcome followBack(PathOutcome start, int count, Runnable onStep) {
    PathOutcome pathOutcome = start;
    for (int at = count; (at = index().lastBefore(at, pathOutcome.path())) >= 0; ) {
      onStep.run();
      pathOutcome = steps.get(at).followBack(pathOutcome);
    }
    return pathOutcome;
  }

  private StepIndex index() {
    StepIndex known = stepIndex;
    if (known == null) {
      known = new StepIndex(steps);
      stepIndex = known;
    }
    return known;
  }

  /** The {@code add} steps whose members an older schema declares. */
  DeclaredAdds declaredIn(LoadedSchema older, Limits limits) {
    DeclaredAdds known = declaredAdds;
    if (known == null || !known.isFor(older)) {
      known = new DeclaredAdds(this, older, limits);
      declaredAdds = known;
    }
    return known;
  }

  boolean movesRoot() {
    return movesRoot;
  }

  boolean reachesStamp() {
    return reachesStamp;
  }

  List<Step> steps() {
    return steps;
  }

  /** Whether a mapped value is known not to be valid at its place in the older version. */
  @SuppressWarnings("ReferenceEquality") // Comparing contracts would cost more than it saves.
  boolean isNewSince(Version older, ValueTable.Entry value, Limits limits) {
    if (!older.checksSchema()) {
      return false;
    }
    Proof known = proof;
    Contract contract = older.contract();
    if (known == null || known.older().get() != contract) {
      known = new Proof(new WeakReference<>(contract), NewMappedValues.of(this, contract, limits));
      proof = known;
    }
    return known.newValues().contains(value);
  }

  JsonValue apply(JsonValue value, ValueLocation spot, MigrationRun run) {
    JsonValue result = value;
    for (int done = 0; done < steps.size(); ) {
      if (steps.size() - done >= MANY_STEPS
          && result instanceof FlatObject object
          && object.size() >= WIDE
          && !reached.get(position(done, run)).isEmpty()) {
        EditableObject draft = new EditableObject(object, run);
        run.reaches(this, draft);
        EditableObject outer = run.edits(draft);
        try {
          while (done < steps.size() && !reached.get(position(done, run)).isEmpty()) {
            int position = position(done++, run);
            draft.edit(reached.get(position), part -> apply(steps.get(position), part, spot, run));
          }
        } finally {
          run.edits(outer);
        }
        result = draft.finish();
      } else {
        run.reaches(this, result);
        result = apply(steps.get(position(done++, run)), result, spot, run);
      }
    }
    return result;
  }

  private static JsonValue apply(Step step, JsonValue given, ValueLocation spot, MigrationRun run) {
    run.begin(step);
    JsonValue result = run.isForward() ? step.up(given, spot, run) : step.down(given, spot, run);
    if (!Containers.untouched(given, result)) {
      run.applies(step);
    }
    return result;
  }

  private int position(int done, MigrationRun run) {
    return run.isForward() ? done : steps.size() - 1 - done;
  }

  private static List<String> membersReachedBy(Step step) {
    List<StepPath> reach = step.reach();
    return reach.stream().anyMatch(StepPath::isRoot)
            || ConditionalStep.inside(step) instanceof WalkStep
        ? List.of()
        : reach.stream().map(route -> route.token(0)).distinct().toList();
  }
}
