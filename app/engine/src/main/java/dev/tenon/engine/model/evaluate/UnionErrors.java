package dev.tenon.engine.model.evaluate;

import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SchemaPhrase;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Says why a value fails a union: with the errors of the branch it was meant for, if one stands
 * out.
 */
final class UnionErrors {
  private record Tag(Discriminator member, ErrorTemplate unknown, ErrorTemplate absent) {}

  /** For a value that matches more than one branch. */
  final ErrorTemplate overlap;

  final List<Schema> branches;
  private final ErrorTemplate mismatch;

  private final List<Tag> tags = new ArrayList<>();

  UnionErrors(
      Schema schema, String keyword, List<Schema> branches, List<Discriminator> discriminators) {
    this.branches = branches;
    this.overlap =
        new ErrorTemplate(
            schema,
            keyword,
            () ->
                "must match exactly one alternative, but matches more: "
                    + SchemaPhrase.branches(branches));
    this.mismatch = mismatch(schema, keyword, branches);

    for (Discriminator tag : discriminators) {
      List<JsonValue> values = tag.tag().values();
      tags.add(
          new Tag(
              tag,
              new ErrorTemplate(schema, keyword, () -> "must be " + Wording.literals(values)),
              new ErrorTemplate(
                  schema,
                  keyword,
                  tag.name(),
                  () -> RequiredMembers.demand(tag.name()) + ", " + Wording.literals(values))));
    }
  }

  static ErrorTemplate mismatch(Schema schema, String keyword, List<Schema> branches) {
    return new ErrorTemplate(schema, keyword, () -> "must be " + SchemaPhrase.branches(branches));
  }

  /** The candidates may leave out branches that require a member which the value lacks. */
  boolean explain(
      @Nullable JsonValue held,
      List<CheckNode> candidates,
      Evaluation run,
      @Nullable BitSet evaluated) {
    if (!(held instanceof JsonObject object)) {
      return run.fail(mismatch);
    }

    List<CheckNode> meant = candidates;
    for (Tag tag : tags) {
      run.budget.spend(meant.size());
      List<CheckNode> narrowed = tag.member.narrow(meant, object);
      if (narrowed.isEmpty() && meant.size() == candidates.size()) {
        excuseMembers(object, evaluated);
        return run.failAt(tag.member.name(), tag.unknown);
      }
      meant = narrowed.isEmpty() ? meant : narrowed;
    }
    run.budget.spend(20L * meant.size());
    CheckNode only =
        meant.size() == 1 && !tags.isEmpty() ? meant.get(0) : onlyComplete(meant, object);
    if (only != null) {
      return run.test(only, object, evaluated);
    }
    excuseMembers(object, evaluated);
    return run.fail(
        tags.isEmpty() || object.containsKey(tags.get(0).member.name())
            ? mismatch
            : tags.get(0).absent);
  }

  /** With no branch to go by, no member can be called unevaluated. */
  private static void excuseMembers(JsonObject object, @Nullable BitSet evaluated) {
    if (evaluated != null) {
      evaluated.set(0, object.size());
    }
  }

  /** The one branch whose required members the object all has, if there is just one. */
  private static @Nullable CheckNode onlyComplete(List<CheckNode> branches, JsonObject object) {
    CheckNode only = null;
    for (CheckNode branch : branches) {
      if (hasAllRequired(branch.schema, object)) {
        if (only != null) {
          return null;
        }
        only = branch;
      }
    }
    return only;
  }

  private static boolean hasAllRequired(Schema branch, JsonObject object) {
    for (Schema part : branch.conjuncts()) {
      for (String name : part.keywords().objects().required()) {
        if (!object.containsKey(name)) {
          return false;
        }
      }
    }
    return true;
  }
}
