package dev.tenon.engine.versions.suggest;

import dev.tenon.api.Contract;
import dev.tenon.api.Difference;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Review;
import dev.tenon.api.Suggestion;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.limits.StackGuard;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.versions.gate.Gate;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.Version;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Drafts the steps between two versions, and has the gate judge them. */
public record Suggester(Limits limits, Function<JsonArray, Migration> reader) {
  /** The draft has a step or a note of its own for these changes. */
  private static final Set<String> DRAFTED =
      Set.of(
          "added_required_member",
          "made_required",
          "removed_enum_value",
          "barred_null",
          "changed_type");

  /** One such constraint in place of another is as likely to reject old data as a new one. */
  private static final Set<String> REPLACED =
      Set.of("changed_format", "changed_pattern", "changed_multiple", "tightened_size");

  private record WithSteps(Contract contract, Migration migration, Version real)
      implements Version {
    @Override
    public Verdict check(JsonValue instance, boolean revealKeys, Budget budget) {
      return real.check(instance, revealKeys, budget);
    }

    @Override
    public @Nullable LoadedSchema schema() {
      return real.schema();
    }

    @Override
    public boolean declaresSchemaVersion() {
      return real.declaresSchemaVersion();
    }
  }

  public Suggestion suggest(Gate.Candidate old, Gate.Candidate next) {
    try {
      return StackGuard.guarded(() -> reviewed(old, next));
    } catch (TenonException e) {
      // Both contracts are sound, so a limit or a failing rule only leaves the work to the author.
      return new Suggestion(
          JsonValue.EMPTY_JSON_ARRAY,
          Review.Decision.REFUSED,
          "no steps could be worked out: " + e.problem().detail(),
          List.of("write the steps by hand"),
          List.of(),
          null);
    }
  }

  private Suggestion reviewed(Gate.Candidate old, Gate.Candidate next) {
    StepDraft draft =
        new StepFinder(old.loaded().input(), next.loaded().input(), new Budget(limits.work()))
            .find();
    JsonArray steps = Trees.array(draft.steps());
    Review review = new Gate(limits).review(old, with(steps, next));
    List<String> todo = new ArrayList<>(draft.todo());
    if (review.decision() == Review.Decision.COMPATIBLE) {
      todo.clear();
    } else if (review.decision() == Review.Decision.REFUSED) {
      // The gate stops at its first objection, and the author wants to see them all.
      review.diff().changes().stream()
          .filter(Suggester::mayReject)
          .filter(
              change -> change.pointer().startsWith("/schema") && !DRAFTED.contains(change.rule()))
          .forEach(
              change ->
                  todo.add(
                      "no step covers "
                          + JsonValues.quote(change.pointer())
                          + ": "
                          + change.message()));
      if (todo.isEmpty()) {
        todo.add(review.detail());
      }
    }
    return new Suggestion(
        steps, review.decision(), review.detail(), todo, review.dropped(), review.stranded());
  }

  private static boolean mayReject(Difference change) {
    return change.effect() == Difference.Effect.TIGHTENED
        || (change.effect() == Difference.Effect.CHANGED && REPLACED.contains(change.rule()));
  }

  private Gate.Candidate with(JsonArray steps, Gate.Candidate next) {
    LoadedContract loaded = next.loaded();
    Contract own = loaded.contract();
    Contract contract =
        new Contract(
            own.name(),
            own.version(),
            own.title(),
            own.description(),
            own.schema(),
            own.outputSchema(),
            own.dialect(),
            own.assertFormats(),
            own.resources(),
            steps,
            null,
            own.readableUntil(),
            own.rules(),
            own.hostFilled(),
            own.waivers(),
            own.metadata());
    return new Gate.Candidate(
        new LoadedContract(contract, loaded.input(), loaded.output()),
        new WithSteps(
            contract, steps.isEmpty() ? Migration.NONE : reader.apply(steps), next.version()));
  }
}
