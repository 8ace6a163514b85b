package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The way from one version to another, and back. Any number of instances may take it at once. */
final class MigrationPlan {
  private final List<Version> there;
  private final List<Version> back;

  /** Whether the way back depends on nothing but what each step does to its own place. */
  private final boolean isPredictable;

  /** Takes every version from the source to the target, both included. */
  MigrationPlan(List<Version> chain) {
    there = new ArrayList<>(chain);
    back = new ArrayList<>(chain);
    Collections.reverse(back);
    boolean predictable = true;
    for (int index = 1; index < chain.size(); index++) {
      Version version = chain.get(index);
      // A business rule may tell the order of members or the spelling of numbers.
      predictable &=
          !version.migration().reachesStamp()
              && (index == chain.size() - 1 || version.contract().rules().isEmpty());
    }
    isPredictable = predictable;
  }

  Version source() {
    return there.get(0);
  }

  Version target() {
    return back.get(0);
  }

  boolean isUpward() {
    return source().contract().version() <= target().contract().version();
  }

  /** Runs the steps, and checks the instance in every version after the source. */
  JsonValue arrive(JsonValue instance, MigrationRun run) {
    return there.size() == 1 ? instance : arrive(there, instance, run);
  }

  /** Lets the run find out on its way whether {@link #isLossless} needs to go back. */
  void watch(MigrationRun run) {
    if (isPredictable) {
      run.watchTheWayBack();
    }
  }

  /**
   * Whether the reverse migration restores the original, after the run has arrived at the result.
   *
   * @param onLoss see {@link MigrationInput}
   * @throws Refusal for a downgrade that has no single answer, or loses what it may not
   */
  boolean isLossless(
      JsonValue original,
      JsonValue result,
      MigrationRun run,
      boolean allowLoss,
      @Nullable Runnable onLoss) {
    if (there.size() == 1 || run.surelyReturns()) {
      return true;
    }
    MigrationRun reverse = run.reversed();
    JsonValue returned = wayBack(result, reverse);
    boolean same = JsonValues.same(original, returned);
    if (!run.isUpward()) {
      MigrationRejection ambiguity = ambiguity(there, original, result, run);
      if (ambiguity != null) {
        throw ambiguity;
      }
      if (!same && !allowLoss && !sameData(original, returned, run)) {
        throw run.loss();
      }
    }
    JsonValue data = onLoss == null ? original : VersionMember.strip(original, run);
    boolean recovered =
        returned != null
            && (same || (onLoss != null && includes(returned, data)))
            && !(run.isUpward() && ambiguity(back, result, returned, reverse) != null);
    if (onLoss != null && !recovered && !includes(result, data)) {
      onLoss.run();
    }
    return same && recovered;
  }

  /** Whether the whole differs from the part at most by further members, at any depth. */
  private static boolean includes(@Nullable JsonValue whole, JsonValue part) {
    if (whole instanceof JsonObject object && part instanceof JsonObject members) {
      return members.entrySet().stream()
          .allMatch(each -> includes(object.get(each.getKey()), each.getValue()));
    }
    if (whole instanceof JsonArray array && part instanceof JsonArray items) {
      return array.size() == items.size()
          && IntStream.range(0, items.size())
              .allMatch(at -> includes(array.get(at), items.get(at)));
    }
    return JsonValues.same(part, whole);
  }

  private static JsonValue arrive(List<Version> chain, JsonValue instance, MigrationRun run) {
    JsonValue result = SizeGuard.fitAll(travel(chain, instance, run), run);
    run.check(chain.get(chain.size() - 1), result, Verdict.Stage.TARGET);
    return result;
  }

  /** Runs every step of the chain, and checks the versions between its ends. */
  private static JsonValue travel(List<Version> chain, JsonValue instance, MigrationRun run) {
    JsonValue result = null;
    while (result == null) {
      try {
        result = attempt(chain, instance, run);
      } catch (MigrationRejection refusal) {
        if (!run.restartsAfterFailure()) {
          throw refusal;
        }
      }
    }
    return result;
  }

  /** Null if the run has given up a value that it kept, and must start again. */
  private static @Nullable JsonValue attempt(
      List<Version> chain, JsonValue instance, MigrationRun run) {
    JsonValue value = instance;
    for (int index = 1; index < chain.size(); index++) {
      Version last = chain.get(index - 1);
      Version next = chain.get(index);
      Version newer = run.isUpward() ? next : last;
      if (run.surelyReturns() && !VersionMember.isAsSet(value, last)) {
        run.mayNotReturn();
      }
      if (newer.migration().movesRoot()) {
        // The stamp belongs to whichever object is the root, and does not travel with the data.
        value = VersionMember.strip(value, run);
      }
      value = VersionMember.set(run.apply(run.isUpward() ? last : next, newer, value), next, run);
      if (run.restartsAfter(value)) {
        return null;
      }
      if (index < chain.size() - 1) {
        run.check(next, SizeGuard.fitAll(value, run), Verdict.Stage.MIGRATION);
      }
    }
    return value;
  }

  /** What the reverse migration makes of the result; null if it refuses. */
  private @Nullable JsonValue wayBack(JsonValue result, MigrationRun run) {
    try {
      return travel(back, result, run);
    } catch (MigrationRejection refused) {
      return null;
    }
  }

  /** The refusal of a finished downward run, if the older version allows a second answer. */
  private static @Nullable MigrationRejection ambiguity(
      List<Version> chain, JsonValue newer, JsonValue answer, MigrationRun run) {
    for (AmbiguousValues.Doubt doubt : run.ambiguous()) {
      if (findsAnother(chain, newer, answer, run.keeping(doubt))) {
        return doubt.refusal();
      }
    }
    return null;
  }

  private static boolean findsAnother(
      List<Version> chain, JsonValue newer, JsonValue answer, MigrationRun run) {
    try {
      return !JsonValues.same(answer, arrive(chain, newer, run));
    } catch (MigrationRejection invalid) {
      return false;
    } catch (TenonException e) {
      // A plugin's function is within its rights to fail on data that its version does not allow.
      if (e.problem().code() == Code.PLUGIN_FAILED) {
        return false;
      }
      throw e;
    }
  }

  /** Whether an instance states its version is not information that a downgrade can lose. */
  private static boolean sameData(
      JsonValue original, @Nullable JsonValue returned, MigrationRun run) {
    return returned != null
        && JsonValues.same(VersionMember.strip(original, run), VersionMember.strip(returned, run));
  }
}
