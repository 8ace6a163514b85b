package dev.tenon.engine.diff.proof;

import dev.tenon.engine.shape.Tags;
import dev.tenon.engine.shape.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Recognises unions of which no value can satisfy two branches, without trying every pair. */
final class Exclusion {
  private final Prover prover;
  private final Map<List<Object>, Tags.Separation> known = new HashMap<>();

  Exclusion(Prover prover) {
    this.prover = prover;
  }

  boolean isCertain(Union union, Case at) {
    Tags.Separation found =
        known.computeIfAbsent(
            List.of(union, at.kind()),
            key ->
                Tags.separation(
                    union.branches().stream().map(Term::of).toList(),
                    at.kind(),
                    prover::requires,
                    prover.typing,
                    prover.budget));
    return found.certain()
        || found.tags().stream().anyMatch(tag -> prover.requires(at.term(), tag));
  }
}
