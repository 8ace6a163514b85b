package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.base.json.Cursor;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code anyOf} and {@code oneOf}, where more than one branch takes this kind of value.
 *
 * @param exclusive whether only one branch may match
 * @param candidates the branches that take it
 * @param tags the members that tell them apart, the most telling first
 */
record UnionCheck(
    boolean exclusive,
    UnionErrors errors,
    List<CheckNode> candidates,
    List<Discriminator> tags,
    @Nullable KeyFilter<CheckNode> filter,
    @Nullable FirstMemberDispatch shortcut)
    implements Check {

  @Override
  public boolean test(Cursor value, Evaluation run, @Nullable BitSet evaluated) {
    CheckNode only = shortcut == null ? null : shortcut.onlyBranch(value);
    if (only != null) {
      return only.test(value, run, evaluated);
    }
    JsonValue held = Evaluation.hold(value);
    List<CheckNode> possible = possible(value, held, run);

    int matches = 0;
    for (CheckNode branch : possible) {
      if (run.attempt(branch, run.look(value, held), evaluated)) {
        matches++;
        if (exclusive ? matches > 1 : evaluated == null) {
          break;
        }
      }
    }
    if (matches > 1 && exclusive) {
      return run.fail(errors.overlap);
    }
    return matches > 0
        || (run.explains()
            && errors.explain(held, tags.isEmpty() ? possible : candidates, run, evaluated));
  }

  /** Whether this is the check of those branches, and some member tells them apart. */
  boolean isTagged(List<Schema> branches) {
    return !tags.isEmpty() && errors.branches.equals(branches);
  }

  /** The branches that the value may match, as far as a glance shows. */
  private List<CheckNode> possible(Cursor value, @Nullable JsonValue held, Evaluation run) {
    if (held != null && !tags.isEmpty()) {
      return tags.get(0).possible(held.asJsonObject());
    }
    if (filter == null) {
      return candidates;
    }
    return filter.select(
        held == null ? List.of(LiteralCheck.keyOf(value)) : held.asJsonObject().keySet(),
        run.budget);
  }
}
