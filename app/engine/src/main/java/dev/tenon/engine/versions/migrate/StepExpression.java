package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.spi.Expression;
import dev.tenon.spi.ExpressionLanguage;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A step's {@code expression} or {@code when}, compiled by its plugin.
 *
 * @param origin where its step is written in the contract
 */
public record StepExpression(
    String origin,
    InstalledPlugin<ExpressionLanguage> language,
    Expression compiled,
    boolean isCondition) {
  Optional<JsonValue> evaluate(JsonValue self, MigrationRun run) {
    Optional<JsonValue> result =
        run.withWhole(
            self,
            whole ->
                language.call(
                    () ->
                        compiled.evaluate(
                            whole, run.root(), steps -> run.spend(Math.max(0, steps)))));
    // An expression that swallowed the end of its budget has no result.
    run.spend(1);
    return result;
  }

  /** See {@link Expression#names}. */
  public Set<String> names() {
    return language.call(compiled::names);
  }

  /** See {@link Expression#constants}. */
  public List<JsonValue> constants() {
    return language.call(compiled::constants);
  }

  /** See {@link Expression#patterns}. */
  public List<String> patterns() {
    return language.call(compiled::patterns);
  }

  long weight() {
    return Math.max(0, language.call(compiled::weight));
  }
}
