package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.engine.model.plugin.Plugins;
import dev.tenon.spi.Expression;
import dev.tenon.spi.ExpressionLanguage;
import dev.tenon.spi.MigrationFunction;
import jakarta.json.JsonObject;
import java.util.function.Supplier;

/** Prepares what the steps of one contract need of plugins, and refuses what those cannot run. */
final class StepPlugins {
  private static final String LANGUAGE = "cel";

  /** The time that an expression takes to compile grows with its weight, so this bounds both. */
  private static final long MAX_WEIGHT = 5_000_000;

  private final Plugins plugins;
  private long weight;

  StepPlugins(Plugins plugins) {
    this.plugins = plugins;
  }

  StepExpression expression(String text, String origin, String member) {
    boolean isCondition = member.equals("when");
    String pointer = origin + "/" + member;
    InstalledPlugin<ExpressionLanguage> language =
        plugins.all(ExpressionLanguage.class).get(LANGUAGE);
    if (language == null) {
      throw new TenonException(
          Code.INVALID_CONTRACT,
          "an expression needs the CEL plugin, tenon-rules-cel, which is not installed",
          pointer);
    }
    Expression compiled =
        prepared(
            language, () -> language.plugin().compile(text, isCondition), "expression", pointer);
    StepExpression expression = new StepExpression(origin, language, compiled, isCondition);
    weight += expression.weight();
    if (weight > MAX_WEIGHT) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED,
          "with this one, the steps' expressions are too large together",
          pointer);
    }
    return expression;
  }

  InstalledPlugin<MigrationFunction> function(String id, JsonObject arguments, String origin) {
    InstalledPlugin<MigrationFunction> plain = plugins.all(MigrationFunction.class).get(id);
    if (plain == null) {
      throw new TenonException(
          Code.INVALID_CONTRACT,
          "no migration function " + JsonValues.quote(id) + " is installed",
          origin + "/id");
    }
    MigrationFunction function =
        prepared(
            plain,
            () -> plain.plugin().withArguments(arguments),
            "arguments",
            origin + "/arguments");
    return new InstalledPlugin<>(function, plain.title(), plain.jar());
  }

  private static <T> T prepared(
      InstalledPlugin<?> plugin, Supplier<T> code, String what, String pointer) {
    return plugin.call(
        () -> {
          try {
            return code.get();
          } catch (IllegalArgumentException e) {
            // No instance has been seen yet, so the plugin's own words are safe to repeat.
            throw new TenonException(
                Code.INVALID_CONTRACT,
                "the " + what + " cannot be used: " + e.getMessage(),
                pointer);
          }
        });
  }
}
