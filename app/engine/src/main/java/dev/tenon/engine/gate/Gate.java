package dev.tenon.engine.gate;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Contract;
import dev.tenon.api.Diff;
import dev.tenon.api.Limits;
import dev.tenon.api.Review;
import dev.tenon.api.Violation;
import dev.tenon.engine.compile.Subject;
import dev.tenon.engine.diff.Differ;
import dev.tenon.engine.diff.proof.Attempts;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.migrate.Version;
import dev.tenon.engine.schema.Wording;
import jakarta.json.JsonArray;
import org.jspecify.annotations.Nullable;

/**
 * Lets a version follow another only if old data survives, or the author accepts that it may not.
 */
public record Gate(Limits limits) {
  /** One version, as the diff and as a migration see it. */
  public record Candidate(Subject subject, Version version) {}

  public Review review(Candidate old, Candidate next) {
    Differ.Findings findings = new Differ(old.subject(), next.subject(), limits).findings();
    Diff diff = findings.diff();
    Contract contract = next.subject().contract();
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
    String detail =
        "the migration carried "
            + Wording.count(trial.tried(), "generated instance")
            + (contract.rules().isEmpty() ? "" : "; business rules were not run");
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
