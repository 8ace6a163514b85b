package dev.tenon.engine.diff.proof;

import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.shape.NumberRange;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;

/** Finds contradictions in what is known of a number. */
final class NumberClashes {
  private static final int FEW = 17;

  private NumberClashes() {}

  static boolean in(Case at) {
    NumberRange range = range(at);
    return range.isEmpty()
        || at.facts(Fact.NoMultiple.class)
            .anyMatch(fact -> range.hasOnlyMultiplesOf(fact.divisor()));
  }

  /** All the numbers of a case, if they are not many more than a barred schema lists. */
  static Optional<List<JsonValue>> few(Case at) {
    long most = FEW + at.facts(Fact.Unlisted.class).mapToLong(Fact.Unlisted::count).sum();
    at.prover().budget.spend(5 * most);
    return range(at)
        .all(most)
        .map(numbers -> numbers.stream().<JsonValue>map(Trees::number).toList());
  }

  private static NumberRange range(Case at) {
    return new NumberRange(
        at.term(), Types.ANY, at.facts(Fact.Within.class).map(Fact.Within::bound).toList());
  }
}
