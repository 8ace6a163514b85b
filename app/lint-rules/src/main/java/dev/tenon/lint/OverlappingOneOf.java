package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A {@code oneOf} that rejects a value because two of its branches accept it. */
public final class OverlappingOneOf implements LintRule {
  /** Each branch is compared with so many of those after it, which keeps the work linear. */
  private static final int REACH = 16;

  @Override
  public String id() {
    return "overlapping-one-of";
  }

  @Override
  public void check(LintContext context) {
    context.schemas().forEach(schema -> reportFirst(schema, context));
  }

  private static void reportFirst(SchemaView union, LintContext context) {
    List<SchemaView> branches = union.under("oneOf");
    for (int one = 0; one < branches.size(); one++) {
      for (int other = one + 1; other < Math.min(branches.size(), one + 1 + REACH); other++) {
        if (onlyRequires(branches.get(one)) && onlyRequires(branches.get(other))) {
          continue;
        }
        Optional<JsonValue> instance =
            context.overlap(union, branches.get(one), branches.get(other));
        if (instance.isPresent()) {
          context.report(
              // A model that follows one branch does not write what only the other requires.
              requiresMore(branches.get(one), branches.get(other), context)
                      && requiresMore(branches.get(other), branches.get(one), context)
                  ? INFO
                  : WARNING,
              context.pointer(union) + "/oneOf",
              "branches %s and %s both match %s, so \"oneOf\" rejects it"
                  .formatted(one, other, Text.shortened(instance.get().toString())),
              "If such a value is fine, use \"anyOf\". Otherwise tell the branches apart, as by a member with its own \"const\".",
              instance.get());
          return;
        }
      }
    }
  }

  /** Whether a branch requires a member that the other does not mention. */
  private static boolean requiresMore(SchemaView branch, SchemaView other, LintContext context) {
    Set<String> required = new HashSet<>();
    context.conjuncts(branch).forEach(part -> required.addAll(part.required()));
    for (SchemaView part : context.conjuncts(other)) {
      required.removeAll(part.required());
      required.removeAll(part.properties().keySet());
    }
    return !required.isEmpty();
  }

  /** Such branches are the usual way to say "this member or that one, but not both". */
  private static boolean onlyRequires(SchemaView branch) {
    return branch.keyword("required").isPresent()
        && branch.below().isEmpty()
        && branch.inPlace().isEmpty();
  }
}
