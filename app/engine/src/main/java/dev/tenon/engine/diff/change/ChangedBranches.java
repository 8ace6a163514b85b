package dev.tenon.engine.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.engine.diff.proof.Partners;
import dev.tenon.engine.schema.Gist;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Wording;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The branches of unions, and whether a value may satisfy several. */
final class ChangedBranches implements Rule {
  @Override
  public void check(Outline old, Outline next, Report report) {
    List<Schema> before = old.branches();
    List<Schema> after = next.branches();
    if (before.isEmpty() != after.isEmpty()) {
      boolean added = before.isEmpty();
      report.add(
          (added ? next : old).place("oneOf", "anyOf"),
          added ? "added_union" : "removed_union",
          Report.effect(added, !added),
          (added ? "must now be " : "need no longer be ")
              + Wording.list(added ? after : before, Gist::rough, "or"));
    } else if (!before.isEmpty()) {
      compare(before, after, report);
      String keyword = after.get(0).holder();
      if (!keyword.equals(before.get(0).holder())) {
        boolean onlyOne = keyword.equals("oneOf");
        report.add(
            next.place(keyword),
            "changed_union",
            Report.effect(onlyOne, !onlyOne),
            onlyOne ? "must now satisfy exactly one branch" : "may now satisfy several branches");
      }
    }
  }

  static void compare(List<Schema> before, List<Schema> after, Report report) {
    Map<Schema, Schema> partners = Partners.of(before, after, report.likeness, report.typing);
    for (Schema branch : before) {
      Schema partner = partners.get(branch);
      if (partner == null) {
        report.add(
            branch.location(),
            "removed_branch",
            Difference.Effect.TIGHTENED,
            "a branch is gone: " + Gist.rough(branch));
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
            "a branch is new: " + Gist.rough(branch));
      }
    }
  }
}
