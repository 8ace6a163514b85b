package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Limits;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.analysis.diff.proof.LimitedAttempts;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Schema;
import jakarta.json.JsonValue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** The {@code add} steps of a migration whose members the older schema declares already. */
final class DeclaredAdds {
  /**
   * The older schema is not kept alive for this, so its subschemas are known by their positions.
   */
  private final WeakReference<LoadedSchema> older;

  /** By step, the member's subschemas; none if other steps change its value on the way down. */
  private final Map<String, List<Integer>> members = new HashMap<>();

  private final boolean hasUnions;

  DeclaredAdds(Migration migration, LoadedSchema older, Limits limits) {
    this.older = new WeakReference<>(older);
    this.hasUnions =
        older.graph().schemas().stream()
            .map(schema -> schema.keywords().logic())
            .anyMatch(logic -> !logic.anyOf().isEmpty() || !logic.oneOf().isEmpty());
    Budget budget = new Budget(limits.work());
    DeclaredPart declared = new DeclaredPart(older, budget);
    // A member that the work limit leaves unjudged is dropped, which is reported as a loss.
    new LimitedAttempts()
        .run(
            () ->
                forEachAdd(
                    migration,
                    StepPath.ROOT,
                    (add, place) -> {
                      budget.spend(5L + older.graph().schemas().size());
                      PathOutcome start = PathOutcome.of(place.tokens());
                      note(
                          add,
                          migration.followBack(start, add, () -> budget.spend(5)),
                          older,
                          declared);
                    }));
  }

  private static void forEachAdd(
      Migration migration, StepPath start, BiConsumer<AddStep, StepPath> action) {
    for (Step written : migration.steps()) {
      Step step = ConditionalStep.inside(written);
      if (step instanceof AddStep add) {
        action.accept(add, start.then(add.path()));
      } else if (step instanceof EachStep each) {
        forEachAdd(each.steps(), start.then(each.path()).then(PathOutcome.EVERY), action);
      } else if (step instanceof WalkStep walk) {
        forEachAdd(walk.steps(), start, action);
      }
    }
  }

  private void note(AddStep add, PathOutcome source, LoadedSchema older, DeclaredPart declared) {
    if (source.outcome().compareTo(PathOutcome.Outcome.UNKNOWN) >= 0
        || source.path().isEmpty()
        || source.isAt(VersionMember.ROUTE)) {
      return;
    }
    Set<Schema> schemas = declared.atRoot();
    boolean described = false;
    for (String token : source.path()) {
      boolean every = token.equals(PathOutcome.EVERY);
      described = every || declared.describes(schemas, token);
      schemas = every ? declared.inEvery(schemas) : declared.in(schemas, token);
    }
    if (described) {
      boolean intact = source.outcome() == PathOutcome.Outcome.INTACT;
      members.put(
          add.origin(),
          intact ? schemas.stream().map(older.graph().schemas()::indexOf).toList() : List.of());
    }
  }

  boolean isFor(LoadedSchema schema) {
    return older.refersTo(schema);
  }

  boolean contains(AddStep add) {
    return members.containsKey(add.origin());
  }

  /** Whether only an instance can tell if its branch declares a member. */
  boolean dependOnBranches() {
    return hasUnions;
  }

  /** Whether the member is declared, and this value is not sure to be rejected there. */
  boolean mayHold(AddStep add, JsonValue value, LoadedSchema schema, Budget budget) {
    List<Integer> ids = members.get(add.origin());
    return ids != null
        && (ids.isEmpty()
            || ids.stream()
                .map(schema.graph().schemas()::get)
                .anyMatch(member -> schema.evaluator().accepts(member, value, budget)));
  }
}
