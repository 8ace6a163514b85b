package dev.tenon.engine.diff.change;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.schema.Wording;

/** The types other than null. */
final class ChangedType implements Rule {
  @Override
  public void check(Outline old, Outline next, Report report) {
    Types before = old.types().without(Kind.NULL);
    Types after = next.types().without(Kind.NULL);
    if (!before.equals(after) && (old.literals() == null || next.literals() == null)) {
      Types both = before.and(after);
      report.add(
          next.place("type"),
          "changed_type",
          Report.effect(!both.equals(before), !both.equals(after)),
          "must now be " + Wording.types(next.types()) + "; was " + Wording.types(old.types()));
    }
  }
}
