package dev.tenon.engine.evaluate;

import dev.tenon.engine.json.Cursor;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Wording;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * {@code anyOf} and {@code oneOf}, where more than one branch takes this kind of value.
 *
 * @param branches all the branches, in words
 * @param candidates the branches that take it
 * @param tags the members that tell them apart, the most telling first
 */
record UnionCheck(
    Schema schema,
    String keyword,
    Supplier<String> branches,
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
    boolean exclusive = keyword.equals("oneOf");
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
      return run.fail(
          schema,
          keyword,
          () -> "must match exactly one alternative, but matches more: " + branches.get());
    }
    return matches > 0 || (run.explains() && explain(held, run, evaluated));
  }

  /** Reports the errors of the branch that the value was meant for, if one stands out. */
  private boolean explain(@Nullable JsonValue held, Run run, @Nullable BitSet evaluated) {
    if (held instanceof JsonObject object) {
      run.budget.spend(20L * candidates.size() * (1 + tags.size()));
      List<Node> meant = candidates;
      for (Discriminator tag : tags) {
        List<Node> narrowed = tag.narrow(meant, object);
        if (narrowed.isEmpty() && meant.size() == candidates.size()) {
          excuseMembers(object, evaluated);
          return run.failAt(
              tag.name(), schema, keyword, () -> "must be " + Wording.literals(tag.values()));
        }
        meant = narrowed.isEmpty() ? meant : narrowed;
      }
      if (meant.size() > 1) {
        meant = meant.stream().filter(branch -> hasAllRequired(branch, object)).toList();
      }
      if (meant.size() == 1) {
        return run.test(meant.get(0), object, evaluated);
      }
      excuseMembers(object, evaluated);
      if (!tags.isEmpty() && !object.containsKey(tags.get(0).name())) {
        Discriminator tag = tags.get(0);
        return run.failFor(
            tag.name(),
            schema,
            keyword,
            () ->
                "must have the member "
                    + JsonWriter.quote(tag.name())
                    + ", "
                    + Wording.literals(tag.values()));
      }
    }

    return run.fail(schema, keyword, () -> "must be " + branches.get());
  }

  /** With no branch to go by, no member can be called unevaluated. */
  private static void excuseMembers(JsonObject object, @Nullable BitSet evaluated) {
    if (evaluated != null) {
      evaluated.set(0, object.size());
    }
  }

  private static boolean hasAllRequired(Node branch, JsonObject object) {
    return branch.schema.conjuncts().stream()
        .allMatch(part -> object.keySet().containsAll(part.keywords().objects().required()));
  }
}
