package dev.tenon.engine.migrate;

import dev.tenon.engine.plugin.Installed;
import dev.tenon.spi.MigrationFunction;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Runs a Java function from a plugin: {@code plugin}. */
record Call(String origin, Installed<MigrationFunction> function) implements Step {
  @Override
  public JsonValue up(JsonValue root, Spot spot, Run run) {
    run.mayNotReturn();
    return result(() -> function.plugin().up(root), spot, run);
  }

  @Override
  public JsonValue down(JsonValue root, Spot spot, Run run) {
    return result(() -> function.plugin().down(root), spot, run);
  }

  private JsonValue result(Supplier<Optional<JsonValue>> call, Spot spot, Run run) {
    JsonValue result =
        function
            .call(call)
            .orElseThrow(
                () -> run.failure(spot, "has no single counterpart by " + function.title()));
    return Gauge.fit(result, spot, run);
  }

  @Override
  public Fate follow(Fate fate) {
    return fate.edited(Route.ROOT, Fate.Outcome.REPLACED);
  }

  @Override
  public List<Route> reach() {
    return List.of(Route.ROOT);
  }

  @Override
  public Stream<String> origins() {
    return Stream.empty();
  }
}
