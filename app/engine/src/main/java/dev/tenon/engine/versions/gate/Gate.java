package dev.tenon.engine.versions.gate;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Contract;
import dev.tenon.api.Diff;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.Review;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.analysis.diff.Differ;
import dev.tenon.engine.analysis.diff.change.ChangedRules;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.analysis.diff.proof.LimitedAttempts;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedContract;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.Wording;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.StepExpression;
import dev.tenon.engine.versions.migrate.Version;
import jakarta.json.JsonArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a version follow another only if old data survives, or the author accepts that it may not.
 */
public record Gate(Limits limits) {
  /** One version, as the diff and as a migration see it. Its check is given generated data. */
  public record Candidate(LoadedContract loaded, Version version) {}

  /** What the check of old data has found. */
  private record Outcome(
      @Nullable Objection objection, int tried, Review.@Nullable Stranded stranded) {
    Outcome(@Nullable Objection objection) {
      this(objection, 0, null);
    }
  }

  public Review review(Candidate old, Candidate next) {
    Differ.Findings findings = new Differ(old.loaded(), next.loaded(), limits).findings();
    Contract contract = next.loaded().contract();
    JsonArray steps = contract.migration();
    boolean migrates = steps != null && !steps.isEmpty();
    EquivalentSchemas likeness = findings.likeness();
    Outcome outcome = new Outcome(stampFault(old, next));
    if (outcome.objection() == null) {
      outcome =
          migrates && likeness != null
              ? tried(old, next, likeness, findings.diff())
              : new Outcome(dataFault(findings));
    }
    Objection objection = outcome.objection();
    List<String> dropped = List.of();
    if (likeness != null) {
      MemberAudit audit =
          new MemberAudit(
              old.loaded().input(),
              next.loaded().input(),
              next.version().migration(),
              likeness,
              MigrationTrial.budget(limits));
      Objection undeclared = undeclared(audit, audit::run);
      objection = objection == null ? undeclared : objection;
      dropped = audit.dropped();
    }
    objection = objection == null ? misplacedOnTheWayDown(old, next, likeness) : objection;
    objection = objection == null ? resultFault(findings) : objection;
    objection = objection == null ? lostResult(old, next, likeness) : objection;

    Review.Decision decision;
    String detail;
    if (objection == null) {
      decision = migrates ? Review.Decision.MIGRATES : Review.Decision.COMPATIBLE;
      detail = migrates ? carried(contract, outcome.tried(), dropped) : proved(findings.diff());
    } else if (contract.breakingReason() != null) {
      decision = Review.Decision.ACCEPTED_BREAK;
      detail = objection.fault() + "; \"breaking.reason\" accepts that";
    } else {
      decision = Review.Decision.REFUSED;
      detail = objection.fault() + "; " + objection.remedy() + "accept that in \"breaking.reason\"";
    }
    return new Review(
        decision, detail, outcome.tried(), outcome.stranded(), dropped, findings.diff());
  }

  private static @Nullable Objection undeclared(MemberAudit audit, Runnable run) {
    LimitedAttempts attempts = new LimitedAttempts();
    return attempts.run(run)
        ? audit.objection()
        : new Objection(
            "the members could not all be followed: " + attempts.reason(),
            "check that none is left behind, then ");
  }

  private @Nullable Objection misplacedOnTheWayDown(
      Candidate old, Candidate next, @Nullable EquivalentSchemas likeness) {
    Migration downgrade = next.version().migration().downgrade();
    if (downgrade == null || likeness == null) {
      return null;
    }
    MemberAudit audit =
        new MemberAudit(
            next.loaded().input(),
            old.loaded().input(),
            downgrade,
            likeness,
            MigrationTrial.budget(limits));
    Objection misplaced = undeclared(audit, audit::runOnWrites);
    return misplaced == null
        ? null
        : new Objection(
            "on the way down to version "
                + old.loaded().contract().version()
                + ", "
                + misplaced.fault(),
            "correct the \"downgrade\", or ");
  }

  /** A result without an optional member is valid, but old callers never see that member again. */
  private @Nullable Objection lostResult(
      Candidate old, Candidate next, @Nullable EquivalentSchemas likeness) {
    LoadedSchema before = old.loaded().output();
    LoadedSchema after = next.loaded().output();
    if (before == null || after == null || likeness == null) {
      return null;
    }
    MemberAudit audit =
        new MemberAudit(before, after, Migration.NONE, likeness, MigrationTrial.budget(limits));
    Objection lost = undeclared(audit, audit::run);
    return lost == null
        ? null
        : new Objection(
            "in \"outputSchema\", " + lost.fault(), "keep every member of the result, or ");
  }

  private static String proved(Diff diff) {
    return diff.backward().verdict() == Compatibility.Outcome.COMPATIBLE
        ? "all old data stays valid"
        : "old data stays valid, apart from undeclared members and schema_version";
  }

  private static String carried(Contract contract, int tried, List<String> dropped) {
    return "the migration carried "
        + Wording.count(tried, "generated instance")
        + (dropped.isEmpty() ? "" : ", and drops " + Wording.names(dropped, "and"))
        + (contract.rules().isEmpty()
            ? ""
            : "; only business rules that read the instance alone were run");
  }

  private @Nullable Objection stampFault(Candidate old, Candidate next) {
    for (Candidate each : List.of(next, old)) {
      if (new LimitedAttempts()
          .of(() -> VersionMemberCheck.rejectsOwnNumber(each, new Budget(limits.work())))
          .orElse(false)) {
        int number = each.loaded().contract().version();
        return new Objection(
            "the schema of version %d rejects \"schema_version\": %d, so no stamped data can %s it"
                .formatted(number, number, each.equals(next) ? "reach" : "leave"),
            each.equals(next) ? "allow that number, or " : "");
      }
    }
    return null;
  }

  private static @Nullable Objection dataFault(Differ.Findings findings) {
    if (findings.keepsOldData()) {
      return null;
    }
    String reason = findings.diff().backward().reason();
    return new Objection(
        reason == null
            ? "this version breaks old data"
            : "old data is not proved to stay valid: " + reason,
        findings.likeness() == null ? "" : "add a \"migration\", or ");
  }

  /** Results flow the other way, and no migration runs on them. */
  private static @Nullable Objection resultFault(Differ.Findings findings) {
    Diff.Output output = findings.diff().output();
    if (output == null || findings.keepsCallers()) {
      return null;
    }
    List<Violation> errors = output.forward().errors();
    return new Objection(
        errors == null
            ? "old callers are not proved to read every result of this \"outputSchema\": "
                + output.forward().reason()
            : "old callers cannot read every result of this \"outputSchema\": one fails at "
                + place(errors),
        "keep results within the old \"outputSchema\", or ");
  }

  private Outcome tried(Candidate old, Candidate next, EquivalentSchemas likeness, Diff diff) {
    MigrationTrial trial = new MigrationTrial(old, next, likeness, limits);
    LimitedAttempts attempts = new LimitedAttempts();
    boolean finished = attempts.of(() -> trial.strandsAny(diff.backward().witness())).isPresent();
    Review.Stranded stranded = trial.stranded();
    List<String> rules = ChangedRules.newIn(next.loaded().contract(), old.loaded().contract());
    String idle = trial.idleStep();
    Verdict.Rejected noWayDown = trial.noWayDown();
    Objection objection = trial.unproved();
    if (stranded != null) {
      objection =
          new Objection(
              "the migration strands old data at " + place(stranded.rejection().errors()),
              "change the steps or the schema, or ");
    } else if ((!finished && objection == null) || trial.tried() == 0) {
      String cause = finished ? "no instance of the old version was found" : attempts.reason();
      objection =
          new Objection(
              "the migration could not be tried in full: " + cause,
              "test it on your own data, then ");
    } else if (!rules.isEmpty()) {
      objection =
          new Objection(
              "these business rules are new or changed, and may reject old data: "
                  + Wording.names(rules, "and"),
              "test them on your own data, then ");
    } else if (objection == null && idle != null) {
      objection =
          new Objection(
              "the step "
                  + idle
                  + " finds nothing at its path in data that the old version declares"
                  + (next.version().migration().expressions().stream()
                          .anyMatch(StepExpression::isCondition)
                      ? ", or its condition never holds"
                      : ""),
              "check its spelling, or ");
    } else if (objection == null && noWayDown != null) {
      objection =
          new Objection(
              "the downgrade takes no migrated instance back: one fails at "
                  + place(noWayDown.errors()),
              "correct the \"downgrade\", or ");
    }
    return new Outcome(objection, trial.tried(), stranded);
  }

  private static String place(List<Violation> errors) {
    return JsonValues.quote(errors.get(0).pointer()) + " (" + errors.get(0).message() + ")";
  }
}
