package dev.tenon.engine.gate;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Contract;
import dev.tenon.api.Diff;
import dev.tenon.api.Limits;
import dev.tenon.api.Review;
import dev.tenon.api.Violation;
import dev.tenon.engine.compile.Subject;
import dev.tenon.engine.diff.Differ;
import dev.tenon.engine.diff.change.ChangedRules;
import dev.tenon.engine.diff.proof.Attempts;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.migrate.Version;
import dev.tenon.engine.schema.Wording;
import jakarta.json.JsonArray;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets a version follow another only if old data survives, or the author accepts that it may not.
 */
public record Gate(Limits limits) {
  /** One version, as the diff and as a migration see it. Its check is given generated data. */
  public record Candidate(Subject subject, Version version) {}

  public Review review(Candidate old, Candidate next) {
    Differ.Findings findings = new Differ(old.subject(), next.subject(), limits).findings();
    Diff diff = findings.diff();
    Contract contract = next.subject().contract();
    for (Candidate each : List.of(next, old)) {
      if (new Attempts()
          .of(() -> Stamps.rejectsOwnNumber(each, new Budget(limits.work())))
          .orElse(false)) {
        int number = each.subject().contract().version();
        String fault =
            "the schema of version %d rejects \"schema_version\": %d, so no stamped data can %s it"
                .formatted(number, number, each.equals(next) ? "reach" : "leave");
        return unlessAccepted(
            contract, fault, each.equals(next) ? "allow that number, or " : "", 0, null, diff);
      }
    }
    JsonArray steps = contract.migration();
    if (steps == null || steps.isEmpty()) {
      if (findings.keepsOldData()) {
        String detail =
            diff.backward().verdict() == Compatibility.Outcome.COMPATIBLE
                ? "all old data stays valid"
                : "old data stays valid, apart from undeclared members and schema_version";
        return new Review(Review.Decision.COMPATIBLE, detail, 0, null, diff);
      }
      String reason = diff.backward().reason();
      String fault =
          reason == null
              ? "this version breaks old data"
              : "old data is not proved to stay valid: " + reason;
      return unlessAccepted(contract, fault, "add a \"migration\", or ", 0, null, diff);
    }

    return tried(old, next, diff);
  }

  private Review tried(Candidate old, Candidate next, Diff diff) {
    Contract contract = next.subject().contract();
    Trial trial = new Trial(old, next, limits);
    Attempts attempts = new Attempts();
    boolean finished = attempts.of(() -> trial.strandsAny(diff.backward().witness())).isPresent();
    Review.Stranded stranded = trial.stranded();
    if (stranded != null) {
      Violation error = stranded.rejection().errors().get(0);
      String fault =
          "the migration strands old data at "
              + JsonWriter.quote(error.pointer())
              + " ("
              + error.message()
              + ")";
      return unlessAccepted(
          contract, fault, "change the steps or the schema, or ", trial.tried(), stranded, diff);
    }
    if (!finished || trial.tried() == 0) {
      String cause = finished ? "no instance of the old version was found" : attempts.reason();
      String fault = "the migration could not be tried in full: " + cause;
      return unlessAccepted(
          contract, fault, "test it on your own data, then ", trial.tried(), null, diff);
    }
    List<String> rules = ChangedRules.newIn(contract, old.subject().contract());
    if (!rules.isEmpty()) {
      String fault =
          "these business rules are new or changed, and may reject old data: "
              + Wording.names(rules, "and");
      return unlessAccepted(
          contract, fault, "test them on your own data, then ", trial.tried(), null, diff);
    }
    String unproved = trial.unproved();
    if (unproved != null) {
      String fault =
          "no step changes the value at "
              + JsonWriter.quote(unproved)
              + ", and it is not proved to stay valid";
      return unlessAccepted(
          contract, fault, "change the steps or the schema, or ", trial.tried(), null, diff);
    }
    String idle = trial.idleStep();
    if (idle != null) {
      String fault =
          "the step " + idle + " finds nothing at its path in data that the old version declares";
      return unlessAccepted(contract, fault, "check its spelling, or ", trial.tried(), null, diff);
    }
    String detail =
        "the migration carried "
            + Wording.count(trial.tried(), "generated instance")
            + (contract.rules().isEmpty()
                ? ""
                : "; only business rules that read the instance alone were run");
    return new Review(Review.Decision.MIGRATES, detail, trial.tried(), null, diff);
  }

  private static Review unlessAccepted(
      Contract contract,
      String fault,
      String remedy,
      int tried,
      Review.@Nullable Stranded stranded,
      Diff diff) {
    if (contract.breakingReason() != null) {
      return new Review(
          Review.Decision.ACCEPTED_BREAK,
          fault + "; \"breaking.reason\" accepts that",
          tried,
          stranded,
          diff);
    }
    String detail = fault + "; " + remedy + "accept that in \"breaking.reason\"";
    return new Review(Review.Decision.REFUSED, detail, tried, stranded, diff);
  }
}
