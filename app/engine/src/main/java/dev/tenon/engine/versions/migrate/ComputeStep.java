package dev.tenon.engine.versions.migrate;

import jakarta.json.JsonValue;
import java.util.stream.Stream;

/** Sets a member to the result of an expression. Only a written downgrade can undo that. */
record ComputeStep(String origin, StepPath path, StepExpression expression) implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.isRoot()
        ? result(root, spot, run)
        : path.edit(root, spot, run, (old, at) -> result(root, at, run));
  }

  private JsonValue result(JsonValue self, ValueLocation at, MigrationRun run) {
    run.applies(this);
    run.mayNotReturn();
    String reason =
        "the expression has no result: it reads what is absent or of another type, or gives no exact decimal";
    return SizeGuard.fitComputed(
        expression.evaluate(self, run).orElseThrow(() -> run.failure(at, reason)), at, run);
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.change(
        root,
        spot,
        run,
        (value, at) -> {
          throw run.failure(at, "compute has no reverse; give the contract a \"downgrade\"");
        });
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    return pathOutcome.edited(path, PathOutcome.Outcome.REPLACED);
  }

  @Override
  public Stream<WrittenPath> writes() {
    return Stream.of(new WrittenPath(origin, PathOutcome.of(path.tokens())));
  }

  @Override
  public Stream<StepExpression> expressions() {
    return Stream.of(expression);
  }
}
