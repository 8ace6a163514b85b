package dev.tenon.engine.gate;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Diff;
import dev.tenon.api.Limits;
import dev.tenon.api.Review;
import dev.tenon.api.Review.Decision;
import dev.tenon.engine.compile.Subject;
import dev.tenon.engine.diff.Differ;
import dev.tenon.engine.migrate.Version;

/** Refuses a version that is not proved compatible, unless its author accepts the break. */
public record Gate(Limits limits) {
  /** One version, as the diff and as a migration see it. */
  public record Candidate(Subject subject, Version version) {}

  public Review review(Candidate old, Candidate next) {
    Diff diff = new Differ(old.subject(), next.subject(), limits).diff();
    if (diff.backward().equals(Compatibility.PROVED)) {
      return new Review(Decision.COMPATIBLE, "old data stays valid", 0, null, diff);
    }
    boolean accepted = next.subject().contract().breakingReason() != null;
    Decision decision = accepted ? Decision.ACCEPTED_BREAK : Decision.REFUSED;
    return new Review(decision, "old data is not proved to stay valid", 0, null, diff);
  }
}
