package dev.tenon.engine.versions.migrate;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Pointers;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The values that the reverse of {@code add} has left in place on one downward run. Only the whole
 * result shows whether an older version accepts them, so the run is repeated without those that it
 * does not.
 */
final class KeptValues {
  /** One value, and the migration that its step belongs to. */
  private record Kept(Migration migration, String origin, ValueLocation spot) {}

  private final Map<Kept, AddStep> kept = new LinkedHashMap<>();
  private final Set<Kept> givenUp = new HashSet<>();

  /** The migrations that this attempt has reversed in full, in their order. */
  private final List<Migration> passed = new ArrayList<>();

  private boolean settled;

  /** For a further run that gives up the same values, and no others. */
  KeptValues settled() {
    KeptValues copy = new KeptValues();
    copy.givenUp.addAll(givenUp);
    copy.settled = true;
    return copy;
  }

  /** Whether to leave the value at this spot, which is then noted. */
  boolean keeps(Migration migration, AddStep add, ValueLocation spot) {
    Kept value = new Kept(migration, add.origin(), spot);
    if (givenUp.contains(value)) {
      return false;
    }
    if (!settled) {
      kept.put(value, add);
    }
    return true;
  }

  /**
   * Judges what a migration's reverse has made, and says whether the run must start again.
   *
   * @param branches the older schema, if it may declare a member in some of its branches only
   */
  boolean givesUpAny(
      Migration reversed,
      Version older,
      @Nullable LoadedSchema branches,
      Supplier<JsonValue> withinLimits,
      Budget budget) {
    if (kept.isEmpty()) {
      return false;
    }
    JsonValue result = withinLimits.get();
    passed.add(reversed);
    if (older.check(result, true, budget) instanceof Verdict.Rejected rejected) {
      return giveUp(nearest(rejected.errors(), budget));
    }
    if (branches == null) {
      return false;
    }
    JsonValue declared = new DeclaredPart(branches, budget).part(result);
    return giveUp(
        kept.keySet().stream()
            .filter(value -> value.migration().equals(reversed))
            .filter(value -> !has(declared, place(value, budget).path()))
            .toList());
  }

  /** After a step has failed: gives up the values that steps work on, and says if there are any. */
  boolean givesUpEdited(Migration failed, Budget budget) {
    passed.add(failed);
    return giveUp(
        kept.keySet().stream()
            .filter(value -> place(value, budget).outcome() != PathOutcome.Outcome.INTACT)
            .toList());
  }

  /** For each error, the values that share the longest start with its place. */
  private Set<Kept> nearest(List<Violation> errors, Budget budget) {
    Map<List<String>, List<Kept>> byStart = new HashMap<>();
    for (Kept value : kept.keySet()) {
      List<String> path = place(value, budget).path();
      for (int length = 0; length <= path.size(); length++) {
        byStart.computeIfAbsent(path.subList(0, length), key -> new ArrayList<>()).add(value);
      }
    }
    Set<Kept> nearest = new HashSet<>();
    for (Violation error : errors) {
      List<String> start = Pointers.parse(error.pointer()).orElse(List.of());
      while (!byStart.containsKey(start)) {
        start = start.subList(0, start.size() - 1);
      }
      nearest.addAll(byStart.get(start));
    }
    return nearest;
  }

  /** Where the value is by now. */
  private PathOutcome place(Kept value, Budget budget) {
    Migration own = value.migration();
    budget.spend(50L + 5L * own.steps().size());
    PathOutcome pathOutcome =
        own.followBack(
            PathOutcome.of(value.spot().tokens()), requireNonNull(kept.get(value)), () -> {});
    for (Migration later : passed.subList(passed.indexOf(own) + 1, passed.size())) {
      budget.spend(5L * later.steps().size());
      pathOutcome = later.followDown(pathOutcome);
    }
    return pathOutcome;
  }

  private boolean giveUp(Collection<Kept> values) {
    if (values.isEmpty()) {
      return false;
    }
    givenUp.addAll(values);
    kept.clear();
    passed.clear();
    return true;
  }

  private static boolean has(JsonValue whole, List<String> path) {
    JsonValue value = whole;
    for (String token : path) {
      value = Pointers.step(value, token);
    }
    return value != null;
  }
}
