package dev.tenon.engine.evaluate;

import dev.tenon.engine.format.Format;
import dev.tenon.engine.pattern.EcmaPattern;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Wording;
import java.util.ArrayList;
import java.util.List;

/** {@code minLength}, {@code maxLength}, {@code pattern} and {@code format}. */
final class StringChecks {
  private StringChecks() {}

  static List<Check> of(Schema schema) {
    Keywords.StringRules rules = schema.keywords().strings();
    List<Check> checks = new ArrayList<>();
    if (!rules.length().equals(Size.ANY)) {
      checks.add(length(schema, rules.length()));
    }
    EcmaPattern pattern = rules.pattern();
    if (pattern != null) {
      checks.add(
          (value, run, evaluated) ->
              pattern.find(value.string(), run.budget)
                  || run.fail(
                      schema,
                      "pattern",
                      () -> "must match the pattern " + Wording.shortened(pattern.source())));
    }
    Format format = rules.asserted();
    if (format != null) {
      checks.add(
          (value, run, evaluated) ->
              format.test(value.string(), run.budget)
                  || run.fail(schema, "format", () -> "must be " + format.expectation()));
    }
    return checks;
  }

  private static Check length(Schema schema, Size size) {
    return (value, run, evaluated) -> {
      String text = value.string();
      run.budget.spend(text.length() / 16);
      return SizeCheck.LENGTH.test(size, text.codePointCount(0, text.length()), schema, run);
    };
  }
}
