package dev.tenon.engine.analysis.diff.change;

/** Looks for one kind of change in one place. */
interface ChangeRule {
  void check(FlatSchema old, FlatSchema next, ChangeCollector report);
}
