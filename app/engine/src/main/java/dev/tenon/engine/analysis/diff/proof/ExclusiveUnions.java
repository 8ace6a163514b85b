package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.model.shape.Tags;
import dev.tenon.engine.model.shape.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Recognises unions of which no value can satisfy two branches, without trying every pair. */
final class ExclusiveUnions {
  private final Prover prover;
  private final Map<List<Object>, Tags.Separation> known = new HashMap<>();

  ExclusiveUnions(Prover prover) {
    this.prover = prover;
  }

  boolean isCertain(Union union, ProofCase at) {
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
