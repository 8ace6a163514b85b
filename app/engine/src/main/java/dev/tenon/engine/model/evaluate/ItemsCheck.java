package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** {@code prefixItems}, {@code items}, {@code minItems} and {@code maxItems}, in one pass. */
final class ItemsCheck implements Check {

  private final CheckNode[] prefix;
  private final @Nullable CheckNode rest;
  private final @Nullable SizeCheck size;

  ItemsCheck(Schema schema, NodeCompiler compiler) {
    Keywords.ArrayRules rules = schema.keywords().arrays();

    this.prefix = rules.prefix().stream().map(compiler::node).toArray(CheckNode[]::new);
    this.rest = compiler.optional(rules.rest());
    this.size = SizeCheck.of(schema, rules.size(), "Items", "item");
  }

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    Cursor.Children items = value.children();
    int failed = 0;
    int count = 0;
    for (; run.goesOn(failed == 0) && items.nextItem(); count++) {
      CheckNode node = count < prefix.length ? prefix[count] : rest;
      // Errors are listed by index, so once enough items have failed no later one can show.
      if (node == null || run.isEnough(failed)) {
        value.skip();
      } else if (!run.item(node, count, value)) {
        failed++;
      }
    }
    run.budget.spend(1L + count);
    if (evaluated != null) {
      evaluated.set(0, rest == null ? Math.min(count, prefix.length) : count);
    }
    return (size == null || size.test(count, run)) && failed == 0;
  }
}
