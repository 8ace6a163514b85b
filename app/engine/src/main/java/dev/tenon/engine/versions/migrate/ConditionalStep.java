package dev.tenon.engine.versions.migrate;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.Stream;

/** A step with {@code when}, which runs only where that holds, in either direction. */
record ConditionalStep(Step step, StepExpression condition) implements Step {
  /** A step without its own condition, if it has one. */
  static Step inside(Step written) {
    return written instanceof ConditionalStep conditional ? conditional.step : written;
  }

  @Override
  public String origin() {
    return step.origin();
  }

  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    // The condition may have another answer on the way back.
    run.mayNotReturn();
    return holds(root, spot, run) ? step.up(root, spot, run) : root;
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return holds(root, spot, run) ? step.down(root, spot, run) : root;
  }

  private boolean holds(JsonValue self, ValueLocation spot, MigrationRun run) {
    return switch (condition.evaluate(self, run).orElse(JsonValue.NULL).getValueType()) {
      case TRUE -> true;
      case FALSE -> false;
      default ->
          throw run.failure(
              spot,
              "\"when\" is neither true nor false; test a member that may be absent with has()");
    };
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    return either(pathOutcome, step.follow(pathOutcome));
  }

  @Override
  public PathOutcome followBack(PathOutcome pathOutcome) {
    return either(pathOutcome, step.followBack(pathOutcome));
  }

  /** What can be said of a place without knowing whether the step runs. */
  private static PathOutcome either(PathOutcome skipped, PathOutcome ran) {
    boolean stays =
        ran.path().equals(skipped.path())
            && ran.outcome().compareTo(PathOutcome.Outcome.EDITED_INSIDE) <= 0;
    if (ran.equals(skipped)) {
      return skipped;
    }
    return stays
        ? new PathOutcome(ran.outcome(), ran.path(), ran.edits(), skipped.mentioned(), null)
        : new PathOutcome(skipped.outcome(), skipped.path(), List.of(), ran.mentioned(), null)
            .atLeast(PathOutcome.Outcome.UNKNOWN);
  }

  @Override
  public Stream<WrittenPath> writes() {
    return step.writes()
        .map(write -> new WrittenPath(write.origin(), write.pathOutcome().holding(null)));
  }

  @Override
  public Stream<MergedValues> merges() {
    return step.merges();
  }

  @Override
  public List<StepPath> reach() {
    return step.reach();
  }

  @Override
  public Stream<String> origins() {
    return step.origins();
  }

  @Override
  public boolean movesRoot() {
    return step.movesRoot();
  }

  @Override
  public Stream<StepExpression> expressions() {
    return Stream.concat(Stream.of(condition), step.expressions());
  }

  @Override
  public boolean dependsOnData() {
    return true;
  }

  @Override
  public Step unconditional() {
    return step.unconditional();
  }
}
