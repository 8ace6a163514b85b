package dev.tenon.engine.analysis.diff.change;

import dev.tenon.engine.base.json.Kind;

/** Whether null is allowed. */
final class ChangedNullability implements ChangeRule {
  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    boolean allowed = next.types().has(Kind.NULL);
    if (allowed != old.types().has(Kind.NULL)) {
      report.add(
          next.schema().location(),
          allowed ? "allowed_null" : "barred_null",
          ChangeCollector.effect(!allowed, allowed),
          allowed ? "null is now allowed" : "null is no longer allowed");
    }
  }
}
