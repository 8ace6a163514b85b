package dev.tenon.engine.diff.change;

import dev.tenon.engine.json.Kind;

/** Whether null is allowed. */
final class ChangedNullability implements Rule {
  @Override
  public void check(Outline old, Outline next, Report report) {
    boolean allowed = next.types().has(Kind.NULL);
    if (allowed != old.types().has(Kind.NULL)) {
      report.add(
          next.schema().location(),
          allowed ? "allowed_null" : "barred_null",
          Report.effect(!allowed, allowed),
          allowed ? "null is now allowed" : "null is no longer allowed");
    }
  }
}
