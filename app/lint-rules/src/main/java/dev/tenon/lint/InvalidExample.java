package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** A default or an example that its own schema rejects. A model copies these. */
public final class InvalidExample implements LintRule {
  @Override
  public String id() {
    return "invalid-example";
  }

  @Override
  public void check(LintContext context) {
    for (SchemaView schema : context.schemas()) {
      if (schema.source() instanceof JsonObject text) {
        judge(text.get("default"), "/default", "the default", schema, context);
        if (text.get("examples") instanceof JsonArray examples) {
          for (int index = 0; index < examples.size(); index++) {
            judge(examples.get(index), "/examples/" + index, "this example", schema, context);
          }
        }
      }
    }
  }

  private static void judge(
      @Nullable JsonValue value,
      String place,
      String what,
      SchemaView schema,
      LintContext context) {
    if (value != null && !context.accepts(schema, value)) {
      context.report(
          // Generators write a default of null for "none", and a model leaves the member out.
          value.equals(JsonValue.NULL) ? INFO : WARNING,
          context.pointer(schema) + place,
          what + " breaks its own schema",
          value.equals(JsonValue.NULL)
              ? "Remove it, or let the schema allow null."
              : "Correct or remove it: a model that copies it is rejected.");
    }
  }
}
