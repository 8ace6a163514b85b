package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.schema.Gist;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Wording;
import jakarta.json.JsonArray;
import java.util.BitSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** {@code contains}, {@code minContains} and {@code maxContains}. */
record ContainsCheck(Schema schema, Keywords.Contains rule, Node wanted, Supplier<String> message)
    implements Check {
  ContainsCheck(Schema schema, Keywords.Contains rule, Node wanted) {
    this(
        schema,
        rule,
        wanted,
        Once.of(
            () ->
                "must have "
                    + Wording.size(rule.count(), "item")
                    + " of this kind: "
                    + Gist.exact(wanted.schema)));
  }

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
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
    Size count = rule.count();
    if (count.allows(matches)) {
      return true;
    }
    String tooFew = count.min() == 1 ? "contains" : "minContains";
    return run.fail(schema, matches < count.min() ? tooFew : "maxContains", message);
  }
}
