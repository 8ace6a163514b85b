package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.spi.MigrationFunction;
import jakarta.json.JsonValue;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a Java function from a plugin: {@code plugin}. */
record PluginStep(String origin, StepPath path, InstalledPlugin<MigrationFunction> function)
    implements Step.AtPath {
  @Override
  public JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run) {
    run.mayNotReturn();
    return path.change(
        root, spot, run, (value, at) -> result(() -> function.plugin().up(value), at, run));
  }

  @Override
  public JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run) {
    return path.change(
        root, spot, run, (value, at) -> result(() -> function.plugin().down(value), at, run));
  }

  private JsonValue result(
      Supplier<Optional<JsonValue>> call, ValueLocation spot, MigrationRun run) {
    run.applies(this);
    JsonValue result =
        function
            .call(call)
            .orElseThrow(
                () -> run.failure(spot, "has no single counterpart by " + function.title()));
    return SizeGuard.fit(result, spot, run);
  }

  @Override
  public PathOutcome follow(PathOutcome pathOutcome) {
    return pathOutcome.edited(path, PathOutcome.Outcome.REPLACED);
  }

  @Override
  public Stream<String> origins() {
    return path.isRoot() ? Stream.empty() : Stream.of(origin);
  }
}
