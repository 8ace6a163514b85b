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
record ContainsCheck(Keywords.Contains rule, Node wanted, SizeCheck count) implements Check {
  static Check of(Schema schema, Keywords.Contains rule, Node wanted) {
    Size count = rule.count();
    Supplier<String> wording =
        () ->
            "must have "
                + Wording.size(count, "item")
                + " of this kind: "
                + Gist.exact(wanted.schema);
    Complaint tooFew =
        new Complaint(schema, count.min() == 1 ? "contains" : "minContains", wording);
    Complaint tooMany = new Complaint(schema, "maxContains", wording);
    return new ContainsCheck(
        rule, wanted, new SizeCheck(count.min(), count.max(), tooFew, tooMany));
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
    return count.test(matches, run);
  }
}
