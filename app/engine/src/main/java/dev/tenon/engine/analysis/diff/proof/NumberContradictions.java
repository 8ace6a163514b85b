package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.NumberRange;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** Finds contradictions in what is known of a number. */
final class NumberContradictions {
  private static final int FEW = 17;

  private NumberContradictions() {}

  static boolean in(ProofCase at) {
    NumberRange range = range(at);
    return range.isEmpty()
        || at.facts(ValueFact.NoMultiple.class)
            .anyMatch(fact -> range.hasOnlyMultiplesOf(fact.divisor()));
  }

  /** All the numbers of a case, if they are not many more than a barred schema lists. */
  static Optional<List<JsonValue>> few(ProofCase at) {
    long most = FEW + at.facts(ValueFact.Unlisted.class).mapToLong(ValueFact.Unlisted::count).sum();
    at.prover().budget.spend(5 * most);
    return range(at)
        .all(most)
        .map(numbers -> numbers.stream().<JsonValue>map(Trees::number).toList());
  }

  private static NumberRange range(ProofCase at) {
    return new NumberRange(
        at.term(),
        Types.ANY,
        at.facts(ValueFact.Within.class).map(ValueFact.Within::bound).toList());
  }
}
