package dev.tenon.engine.analysis.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.api.Pointers;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonObject;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Walks two schemas side by side, and gathers what the rules find. */
final class ChangeCollector {
  private static final List<ChangeRule> RULES =
      List.of(
          new ChangedType(),
          new ChangedNullability(),
          new ChangedEnum(),
          new ChangedBound(),
          new ChangedSize(),
          new ChangedConstraint(),
          new ChangedMembers(),
          new ChangedSubschema(),
          new ChangedBranches(),
          new ChangedCondition(),
          new ChangedAnnotation());

  private record Pair(Schema old, Schema next) {}

  final EquivalentSchemas likeness;
  final TypeInference typing;
  private final Budget budget;
  private final String base;
  private final ContractChanges found;
  private final Set<Pair> seen = new HashSet<>();
  private final Deque<Pair> pending = new ArrayDeque<>();

  /** The base is the schemas' pointer within their contracts. */
  ChangeCollector(String base, EquivalentSchemas likeness, Budget budget, ContractChanges found) {
    this.base = base;
    this.likeness = likeness;
    this.typing = new TypeInference(budget);
    this.budget = budget;
    this.found = found;
  }

  void walk(Schema oldRoot, Schema nextRoot) {
    compare(oldRoot, nextRoot);
    for (Pair pair = pending.poll(); pair != null; pair = pending.poll()) {
      FlatSchema old = FlatSchema.of(pair.old(), typing);
      FlatSchema next = FlatSchema.of(pair.next(), typing);
      budget.spend(100L * (old.term().schemas().size() + next.term().schemas().size()));
      // What became a union, or ceased to be one, is compared with the branch that it turned into.
      boolean regrouped =
          (old.isOnlyAUnion() && next.branches().isEmpty())
              || (next.isOnlyAUnion() && old.branches().isEmpty());
      if (regrouped) {
        new ChangedNullability().check(old, next, this);
        ChangedBranches.compare(orItself(old), orItself(next), this);
      } else {
        RULES.forEach(rule -> rule.check(old, next, this));
      }
    }
  }

  private static List<Schema> orItself(FlatSchema version) {
    return version.branches().isEmpty() ? List.of(version.schema()) : version.branches();
  }

  /** Has two subschemas compared in their turn. */
  void compare(Schema old, Schema next) {
    budget.spend(10);
    Pair pair = new Pair(shared(old), shared(next));
    if (seen.add(pair)) {
      pending.add(pair);
    }
  }

  /** A definition is compared once, however many bare references lead to it. */
  private Schema shared(Schema schema) {
    return schema.source() instanceof JsonObject text && text.size() == 1
        ? likeness.target(schema)
        : schema;
  }

  void add(Location place, String rule, Difference.Effect effect, String message) {
    String root =
        place.document().isEmpty() ? base : Pointers.child("/resources", place.document());
    found.add(root + place.pointer(), rule, effect, message);
  }

  static Difference.Effect effect(boolean tightened, boolean loosened) {
    if (tightened == loosened) {
      return Difference.Effect.CHANGED;
    }
    return tightened ? Difference.Effect.TIGHTENED : Difference.Effect.LOOSENED;
  }
}
