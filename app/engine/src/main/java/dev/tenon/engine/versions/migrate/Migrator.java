package dev.tenon.engine.versions.migrate;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.CanonicalJson;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.text.Sha256;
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
  Verdict migrate(
      VersionChain versionChain, MigrationInput input, MigrateOptions options, Budget budget) {
    try {
      Version target = versionChain.target();
      Version source = versionChain.source(input.instance(), options.from());
      requireReadable(source, Verdict.Stage.SOURCE);
      requireReadable(target, Verdict.Stage.TARGET);
      List<MigrationPlan> legs = versionChain.plansFrom(source);
      return legs.size() == 1
          ? along(legs.get(0), input, options, budget)
          : acrossFork(legs, input, options, budget);
    } catch (MigrationRejection refusal) {
      return refusal.verdict();
    }
  }

  private Verdict acrossFork(
      List<MigrationPlan> legs, MigrationInput input, MigrateOptions options, Budget budget) {
    if (!input.withProvenance() && input.onLoss() == null) {
      var fork = (Verdict.Accepted) along(legs.get(0), input, options, budget);
      var rest =
          new MigrationInput(
              requireNonNull(fork.instance()), MigrationRun.UNKNOWN_SIZE, false, null);
      return along(legs.get(1), rest, options, budget);
    }
    JsonValue instance = input.instance();
    var down = (Verdict.Migrated) along(legs.get(0), MigrationInput.of(instance), options, budget);
    var up =
        (Verdict.Migrated) along(legs.get(1), MigrationInput.of(down.instance()), options, budget);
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
    MigrationPlan plan = new MigrationPlan(List.of(from, to));
    MigrationRun run =
        MigrationRun.rehearsal(from.contract().version() < to.contract().version(), limits, budget);
    try {
      JsonValue result = plan.arrive(instance, run);
      return new Rehearsal(result, null, run.applied());
    } catch (MigrationRejection refusal) {
      return new Rehearsal(null, refusal.verdict(), run.applied());
    }
  }

  private void requireReadable(Version version, Verdict.Stage stage) {
    LocalDate lastDay = version.contract().readableUntil();
    if (lastDay != null && LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC).isAfter(lastDay)) {
      String message = "version " + version.contract().version() + " was readable until " + lastDay;
      throw new MigrationRejection(stage, Code.VERSION_RETIRED, "", message);
    }
  }

  private Verdict along(
      MigrationPlan plan, MigrationInput input, MigrateOptions options, Budget budget) {
    JsonValue original = input.instance();
    MigrationRun run =
        new MigrationRun(plan.isUpward(), input.size(), limits, options.revealKeys(), budget);
    run.check(plan.source(), original, Verdict.Stage.SOURCE);

    boolean looksBack = input.withProvenance() || input.onLoss() != null;
    if (looksBack) {
      plan.watch(run);
    }
    JsonValue result = plan.arrive(original, run);
    // The way back decides whether a downgrade is allowed at all.
    boolean lossless =
        (looksBack || !run.isUpward())
            && plan.isLossless(original, result, run, options.allowLoss(), input.onLoss());
    if (!input.withProvenance()) {
      return new Verdict.Accepted(result, null);
    }
    Contract target = plan.target().contract();
    int from = plan.source().contract().version();
    byte[] canonical = CanonicalJson.bytes(original);
    budget.spend(canonical.length / 2);
    return new Verdict.Migrated(
        result,
        new Verdict.Provenance(target.name(), from, target.version(), Sha256.hex(canonical)),
        lossless,
        RollbackPatch.patch(result, original, canonical.length, budget));
  }
}
