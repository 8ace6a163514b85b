package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonValue;
import java.util.List;

/** Finds contradictions in what is known of an array. */
final class ArrayContradictions {
  private final ProofCase at;
  private final Prover prover;

  /** The items from this index on are all treated alike. */
  private final int prefix;

  private ArrayContradictions(ProofCase at) {
    this.at = at;
    this.prover = at.prover();
    this.prefix = at.rules(each -> each.arrays().prefix().size()).reduce(0, Math::max);
  }

  static boolean in(ProofCase at) {
    return at.facts(ValueFact.Part.class).anyMatch(part -> at.prover().isEmpty(at.goalOf(part)))
        || new ArrayContradictions(at).inCounts();
  }

  private boolean inCounts() {
    boolean unique = at.rules(each -> each.arrays().unique()).anyMatch(is -> is);
    boolean repeats = at.facts(ValueFact.Repeats.class).findAny().isPresent();
    SizeRange size = at.size();
    long least = Math.max(size.min(), repeats ? 2 : 0);
    for (ValueFact.Part part : at.facts(ValueFact.Part.class).toList()) {
      int index =
          part.position() instanceof PartPosition.Index exact
              ? exact.index()
              : ((PartPosition.Onward) part.position()).index();
      least = Math.max(least, index + 1L);
    }
    if (least > size.max() || (unique && (repeats || least > variety()))) {
      return true;
    }
    long certain = least;
    List<ValueFact.Count> counts = at.facts(ValueFact.Count.class).toList();
    return among(least, Term.ANY) > 0
        || counts.stream()
            .anyMatch(
                count ->
                    (count.size().isBounded()
                            && among(certain, Term.not(count.schema())) > count.size().max())
                        || (count.size().min() > 1
                            && size.max() - among(size.max(), Term.of(count.schema()))
                                < count.size().min())
                        || counts.stream().anyMatch(other -> outnumbers(count, other)));
  }

  /** How many of the first items cannot satisfy a term. */
  private long among(long first, Term term) {
    long found = 0;
    for (int index = 0; index < Math.min(first, prefix); index++) {
      found += cannot(new PartPosition.Index(index), term) ? 1 : 0;
    }
    return first > prefix && cannot(new PartPosition.Onward(prefix), term)
        ? found + (first - prefix)
        : found;
  }

  /** Whether more items must be of one sort than may be of another that includes it. */
  private boolean outnumbers(ValueFact.Count some, ValueFact.Count all) {
    return some.size().min() > all.size().max()
        && cannot(new PartPosition.Onward(0), Term.of(some.schema()).and(Term.not(all.schema())));
  }

  private boolean cannot(PartPosition position, Term term) {
    return prover.isEmpty(at.goalOf(new ValueFact.Part(position, term)));
  }

  /** The most different items that there can be. */
  private long variety() {
    List<JsonValue> listed =
        prover.typing.literals(new PartPosition.Onward(prefix).sure(at.term(), prover));
    return listed == null ? Long.MAX_VALUE : (long) prefix + listed.size();
  }
}
