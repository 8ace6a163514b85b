package dev.tenon.engine.migrate;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.CanonicalJson;
import dev.tenon.engine.json.Sha256;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonValue;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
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

  /** Data may pass through a retired version, so only the two ends must be readable. */
  Verdict migrate(Lineage lineage, Cargo cargo, MigrateOptions options, Budget budget) {
    try {
      Version target = lineage.target();
      Version source = lineage.source(cargo.instance(), options.from());
      requireReadable(source, Verdict.Stage.SOURCE);
      requireReadable(target, Verdict.Stage.TARGET);
      List<Journey> legs = lineage.journeysFrom(source);
      return legs.size() == 1
          ? along(legs.get(0), cargo, options, budget)
          : acrossFork(legs, cargo.instance(), options, budget);
    } catch (Refusal refusal) {
      return refusal.verdict();
    }
  }

  private Verdict acrossFork(
      List<Journey> legs, JsonValue instance, MigrateOptions options, Budget budget) {
    var down = (Verdict.Migrated) along(legs.get(0), Cargo.of(instance), options, budget);
    var up = (Verdict.Migrated) along(legs.get(1), Cargo.of(down.instance()), options, budget);
    Verdict.Provenance start = down.provenance();
    return new Verdict.Migrated(
        up.instance(),
        new Verdict.Provenance(
            start.contract(), start.from(), up.provenance().to(), start.sourceSha256()),
        down.lossless() && up.lossless(),
        Trees.array(Stream.concat(up.rollback().stream(), down.rollback().stream()).toList()));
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
    Journey journey = new Journey(List.of(from, to));
    Run run = Run.rehearsal(from.contract().version() < to.contract().version(), limits, budget);
    try {
      JsonValue result = journey.arrive(instance, run);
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

  private Verdict along(Journey journey, Cargo cargo, MigrateOptions options, Budget budget) {
    JsonValue original = cargo.instance();
    Run run = new Run(journey.isUpward(), cargo.size(), limits, options.revealKeys(), budget);
    run.check(journey.source(), original, Verdict.Stage.SOURCE);

    boolean looksBack = cargo.withProvenance() || cargo.onLoss() != null;
    if (looksBack) {
      journey.watch(run);
    }
    JsonValue result = journey.arrive(original, run);
    // The way back decides whether a downgrade is allowed at all.
    boolean lossless =
        (looksBack || !run.isUpward())
            && journey.isLossless(original, result, run, options.allowLoss(), cargo.onLoss());
    if (!cargo.withProvenance()) {
      return new Verdict.Accepted(result, null);
    }
    Contract target = journey.target().contract();
    int from = journey.source().contract().version();
    byte[] canonical = CanonicalJson.bytes(original);
    budget.spend(canonical.length / 2);
    return new Verdict.Migrated(
        result,
        new Verdict.Provenance(target.name(), from, target.version(), Sha256.hex(canonical)),
        lossless,
        Rollback.patch(result, original, canonical.length, budget));
  }
}
