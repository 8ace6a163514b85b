package dev.tenon.engine.analysis.diff.change;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.schema.Wording;

/** The types other than null. */
final class ChangedType implements ChangeRule {
  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    Types before = old.types().without(Kind.NULL);
    Types after = next.types().without(Kind.NULL);
    if (!before.equals(after) && (old.literals() == null || next.literals() == null)) {
      Types both = before.and(after);
      report.add(
          next.place("type"),
          "changed_type",
          ChangeCollector.effect(!both.equals(before), !both.equals(after)),
          "must now be " + Wording.types(next.types()) + "; was " + Wording.types(old.types()));
    }
  }
}
