package dev.tenon.engine.analysis.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.engine.analysis.diff.proof.BranchPairing;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaPhrase;
import dev.tenon.engine.model.schema.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The branches of unions, and whether a value may satisfy several. */
final class ChangedBranches implements ChangeRule {
  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    List<Schema> before = old.branches();
    List<Schema> after = next.branches();
    if (before.isEmpty() != after.isEmpty()) {
      boolean added = before.isEmpty();
      report.add(
          (added ? next : old).place("oneOf", "anyOf"),
          added ? "added_union" : "removed_union",
          ChangeCollector.effect(added, !added),
          (added ? "must now be " : "need no longer be ")
              + Wording.list(added ? after : before, SchemaPhrase::rough, "or"));
    } else if (!before.isEmpty()) {
      compare(before, after, report);
      String keyword = after.get(0).holder();
      if (!keyword.equals(before.get(0).holder())) {
        boolean onlyOne = keyword.equals("oneOf");
        report.add(
            next.place(keyword),
            "changed_union",
            ChangeCollector.effect(onlyOne, !onlyOne),
            onlyOne ? "must now satisfy exactly one branch" : "may now satisfy several branches");
      }
    }
  }

  static void compare(List<Schema> before, List<Schema> after, ChangeCollector report) {
    Map<Schema, Schema> partners = BranchPairing.of(before, after, report.likeness, report.typing);
    for (Schema branch : before) {
      Schema partner = partners.get(branch);
      if (partner == null) {
        report.add(
            branch.location(),
            "removed_branch",
            Difference.Effect.TIGHTENED,
            "a branch is gone: " + SchemaPhrase.rough(branch));
      } else {
        report.compare(branch, partner);
      }
    }
    Set<Schema> kept = new HashSet<>(partners.values());
    for (Schema branch : after) {
      if (!kept.contains(branch)) {
        report.add(
            branch.location(),
            "added_branch",
            Difference.Effect.LOOSENED,
            "a branch is new: " + SchemaPhrase.rough(branch));
      }
    }
  }
}
