package dev.tenon.engine.analysis.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Wording;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Conditionals, negations and dependent schemas. One whose test changed counts as removed and
 * added.
 */
final class ChangedCondition implements ChangeRule {
  /** A subschema that applies, or is tested, under a condition that is put in words. */
  private record Clause(String label, int condition) {}

  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    Map<Clause, Schema> before = clauses(old, report);
    Map<Clause, Schema> after = clauses(next, report);
    before.forEach(
        (clause, schema) -> {
          Schema kept = after.get(clause);
          if (kept == null) {
            report.add(
                schema.location(),
                "removed_condition",
                Difference.Effect.LOOSENED,
                "no longer demanded: " + clause.label());
          } else if (!schema.holder().equals("not")) {
            report.compare(schema, kept);
          }
        });
    after.forEach(
        (clause, schema) -> {
          if (!before.containsKey(clause)) {
            report.add(
                schema.location(),
                "added_condition",
                Difference.Effect.TIGHTENED,
                "now demanded: " + clause.label());
          }
        });
  }

  private static Map<Clause, Schema> clauses(FlatSchema version, ChangeCollector report) {
    Map<Clause, Schema> clauses = new LinkedHashMap<>();
    for (Schema atom : version.term().atoms()) {
      Keywords.Logic logic = atom.keywords().logic();
      int condition = report.likeness.of(logic.condition());
      if (logic.not() != null) {
        clauses.put(
            new Clause("that this \"not\" schema fails", report.likeness.of(logic.not())),
            logic.not());
      }
      if (logic.then() != null) {
        clauses.put(new Clause("this schema, where its \"if\" holds", condition), logic.then());
      }
      if (logic.otherwise() != null) {
        clauses.put(
            new Clause("this schema, where its \"if\" fails", condition), logic.otherwise());
      }
      for (Keywords.DependentSchema each : logic.dependents()) {
        clauses.put(
            new Clause("this schema, where " + Wording.quote(each.trigger()) + " is present", -1),
            each.schema());
      }
    }
    return clauses;
  }
}
