package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.format.Format;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Wording;
import java.util.ArrayList;
import java.util.List;

/** {@code minLength}, {@code maxLength}, {@code pattern} and {@code format}. */
final class StringChecks {
  private StringChecks() {}

  static List<Check> of(Schema schema) {
    Keywords.StringRules rules = schema.keywords().strings();
    SizeCheck length = SizeCheck.of(schema, rules.length(), "Length", "character");
    EcmaPattern pattern = rules.pattern();
    Format format = rules.asserted();
    List<Check> checks = new ArrayList<>();
    if (length != null) {
      checks.add(
          (value, run, evaluated) -> {
            String text = value.string();
            run.budget.spend(text.length() / 16);
            return length.test(text.codePointCount(0, text.length()), run);
          });
    }
    if (pattern != null) {
      ErrorTemplate mismatch =
          new ErrorTemplate(
              schema,
              "pattern",
              () -> "must match the pattern " + Wording.shortened(pattern.source()));
      checks.add(
          (value, run, evaluated) ->
              pattern.find(value.string(), run.budget) || run.fail(mismatch));
    }
    if (format != null) {
      ErrorTemplate malformed =
          new ErrorTemplate(schema, "format", () -> "must be " + format.expectation());
      checks.add(
          (value, run, evaluated) ->
              format.test(value.string(), run.budget) || run.fail(malformed));
    }
    return checks;
  }
}
