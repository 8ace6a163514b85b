package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.spi.MigrationFunction;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a Java function from a plugin: {@code plugin}. */
record PluginStep(String origin, InstalledPlugin<MigrationFunction> function) implements Step {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    run.mayNotReturn();
    return result(() -> function.plugin().up(root), spot, run);
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return result(() -> function.plugin().down(root), spot, run);
  }

  private JsonValue result(
      Supplier<Optional<JsonValue>> call, ValueLocation spot, MigrationRun run) {
    JsonValue result =
        function
            .call(call)
            .orElseThrow(
                () -> run.failure(spot, "has no single counterpart by " + function.title()));
    return SizeGuard.fit(result, spot, run);
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    return pathOutcome.edited(StepPath.ROOT, PathOutcome.Outcome.REPLACED);
  }

  @Override
  public List<StepPath> reach() {
    return List.of(StepPath.ROOT);
  }

  @Override
  public Stream<String> origins() {
    return Stream.empty();
  }
}
