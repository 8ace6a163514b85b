package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import jakarta.json.JsonObject;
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
    List<Node> candidates,
    List<Discriminator> tags,
    @Nullable Shortcut shortcut)
    implements Check {

  @Override
  public boolean test(Cursor value, Run run, @Nullable BitSet evaluated) {
    Node only = shortcut == null ? null : shortcut.onlyBranch(value);
    if (only != null) {
      return only.test(value, run, evaluated);
    }
    JsonValue held = Run.hold(value);
    List<Node> possible =
        !tags.isEmpty() && held instanceof JsonObject object
            ? tags.get(0).possible(object)
            : candidates;

    int matches = 0;
    for (Node branch : possible) {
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
    return matches > 0 || (run.explains() && errors.explain(held, run, evaluated));
  }
}
