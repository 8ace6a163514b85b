package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaPhrase;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonArray;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code contains}, {@code minContains} and {@code maxContains}. */
record ContainsCheck(Keywords.Contains rule, CheckNode wanted, SizeCheck count) implements Check {
  static Check of(Schema schema, Keywords.Contains rule, CheckNode wanted) {
    SizeRange count = rule.count();
    Supplier<String> wording =
        () ->
            "must have "
                + Wording.size(count, "item")
                + " of this kind: "
                + SchemaPhrase.exact(wanted.schema);
    ErrorTemplate tooFew =
        new ErrorTemplate(schema, count.min() == 1 ? "contains" : "minContains", wording);
    ErrorTemplate tooMany = new ErrorTemplate(schema, "maxContains", wording);
    return new ContainsCheck(
        rule, wanted, new SizeCheck(count.min(), count.max(), tooFew, tooMany));
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    JsonArray items = value.value().asJsonArray();
    int matches = 0;
    for (int index = 0; index < items.size(); index++) {
      if (run.attempt(wanted, run.on(items.get(index)), null)) {
        matches++;
        if (evaluated != null && rule.evaluates()) {
          evaluated.set(index);
        }
      }
    }
    return count.test(matches, run);
  }
}
