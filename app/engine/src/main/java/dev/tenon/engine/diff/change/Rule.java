package dev.tenon.engine.diff.change;

/** Looks for one kind of change in one place. */
interface Rule {
  void check(Outline old, Outline next, Report report);
}
