package dev.tenon.engine.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Sha256;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonValue;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Moves an instance along a contract's versions, checking it in each. Safe to share between
 * threads.
 */
public final class Migrator {
  private final Limits limits;
  private final Clock clock;

  public Migrator(Limits limits, Clock clock) {
    this.limits = limits;
    this.clock = clock;
  }

  /**
   * Migrates one instance.
   *
   * @param versions the last is the target; the others come in any order
   * @throws TenonException if the versions are not those of one contract, or the budget runs out
   */
  public Verdict migrate(
      List<? extends Version> versions, JsonValue instance, MigrateOptions options, Budget budget) {
    Lineage lineage = new Lineage(versions);
    try {
      Version source = lineage.source(instance, options.from());
      requireReadable(source, Verdict.Stage.SOURCE);
      requireReadable(lineage.target(), Verdict.Stage.TARGET);
      return along(lineage.chainFrom(source), instance, options, budget);
    } catch (Refusal refusal) {
      return refusal.verdict();
    }
  }

  /**
   * What the steps alone made of an instance.
   *
   * @param result null if there is a rejection
   * @param applied the steps that found something at their path
   */
  public record Rehearsal(
      @Nullable JsonValue result, Verdict.@Nullable Rejected rejection, Set<String> applied) {}

  /** Carries an instance to a neighbouring version and checks it there, with no look back. */
  public Rehearsal rehearse(Version from, Version to, JsonValue instance, Budget budget) {
    Run run = new Run(from.contract().version() < to.contract().version(), limits, true, budget);
    try {
      JsonValue result = Gauge.fit(travel(List.of(from, to), instance, run), Spot.ROOT, run);
      run.check(to, result, Verdict.Stage.TARGET);
      return new Rehearsal(result, null, run.applied());
    } catch (Refusal refusal) {
      return new Rehearsal(null, refusal.verdict(), run.applied());
    }
  }

  private void requireReadable(Version version, Verdict.Stage stage) {
    LocalDate lastDay = version.contract().readableUntil();
    if (lastDay != null && LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).isAfter(lastDay)) {
      String message = "version " + version.contract().version() + " was readable until " + lastDay;
      throw new Refusal(stage, Code.VERSION_RETIRED, "", message);
    }
  }

  private Verdict along(
      List<Version> chain, JsonValue original, MigrateOptions options, Budget budget) {
    Version source = chain.get(0);
    Version target = chain.get(chain.size() - 1);
    int from = source.contract().version();
    int to = target.contract().version();
    Run run = new Run(from <= to, limits, options.revealKeys(), budget);
    run.check(source, original, Verdict.Stage.SOURCE);

    JsonValue result = original;
    boolean lossless = true;
    if (from != to) {
      result = Gauge.fit(travel(chain, original, run), Spot.ROOT, run);
      run.check(target, result, Verdict.Stage.TARGET);
      Run reverse = run.reversed();
      JsonValue back = wayBack(chain, result, reverse);
      lossless = Trees.same(original, back);
      if (run.isUpward()) {
        lossless = lossless && ambiguity(reversed(chain), result, original, reverse).isEmpty();
      } else {
        Optional<Refusal> ambiguity = ambiguity(chain, original, result, run);
        if (ambiguity.isPresent()) {
          throw ambiguity.get();
        }
      }
      if (!lossless && !run.isUpward() && !options.allowLoss() && !sameData(original, back, run)) {
        throw run.loss();
      }
    }
    byte[] text = CanonicalJson.bytes(original, budget);
    return new Verdict.Migrated(
        result,
        new Verdict.Provenance(target.contract().name(), from, to, Sha256.hex(text)),
        lossless,
        Rollback.patch(result, original, text.length, budget));
  }

  /** Runs every step of the chain, and checks the versions between its ends. */
  private static JsonValue travel(List<Version> chain, JsonValue instance, Run run) {
    JsonValue value = instance;
    for (int index = 1; index < chain.size(); index++) {
      Version next = chain.get(index);
      Version newer = run.isUpward() ? next : chain.get(index - 1);
      if (newer.migration().movesRoot()) {
        // The stamp belongs to whichever object is the root, and does not travel with the data.
        value = Stamp.strip(value, run);
      }
      value = Stamp.set(run.apply(newer, value), next, run);
      if (index < chain.size() - 1) {
        run.check(next, Gauge.fit(value, Spot.ROOT, run), Verdict.Stage.MIGRATION);
      }
    }
    return value;
  }

  /** What the reverse migration makes of the result; null if it refuses. */
  private static @Nullable JsonValue wayBack(List<Version> chain, JsonValue result, Run run) {
    try {
      return travel(reversed(chain), result, run);
    } catch (Refusal refused) {
      return null;
    }
  }

  private static List<Version> reversed(List<Version> chain) {
    List<Version> reversed = new ArrayList<>(chain);
    Collections.reverse(reversed);
    return reversed;
  }

  /** The refusal of a finished downward run, if the older version allows a second answer. */
  private static Optional<Refusal> ambiguity(
      List<Version> chain, JsonValue newer, JsonValue answer, Run run) {
    return run.doubts().stream()
        .filter(doubt -> findsAnother(chain, newer, answer, run.keeping(doubt)))
        .map(Doubts.Doubt::refusal)
        .findFirst();
  }

  private static boolean findsAnother(
      List<Version> chain, JsonValue newer, JsonValue answer, Run run) {
    try {
      JsonValue other = Gauge.fit(travel(chain, newer, run), Spot.ROOT, run);
      run.check(chain.get(chain.size() - 1), other, Verdict.Stage.TARGET);
      return !Trees.same(answer, other);
    } catch (Refusal invalid) {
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
  private static boolean sameData(JsonValue original, @Nullable JsonValue back, Run run) {
    return back != null && Trees.same(Stamp.strip(original, run), Stamp.strip(back, run));
  }
}
