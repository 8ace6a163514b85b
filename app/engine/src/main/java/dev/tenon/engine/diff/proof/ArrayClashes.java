package dev.tenon.engine.diff.proof;

import dev.tenon.engine.schema.Size;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonValue;
import java.util.List;

/** Finds contradictions in what is known of an array. */
final class ArrayClashes {
  private final Case at;
  private final Prover prover;

  /** The items from this index on are all treated alike. */
  private final int prefix;

  private ArrayClashes(Case at) {
    this.at = at;
    this.prover = at.prover();
    this.prefix = at.rules(each -> each.arrays().prefix().size()).reduce(0, Math::max);
  }

  static boolean in(Case at) {
    return at.facts(Fact.Part.class).anyMatch(part -> at.prover().isEmpty(at.goalOf(part)))
        || new ArrayClashes(at).inCounts();
  }

  private boolean inCounts() {
    boolean unique = at.rules(each -> each.arrays().unique()).anyMatch(is -> is);
    boolean repeats = at.facts(Fact.Repeats.class).findAny().isPresent();
    Size size = at.size();
    long least = Math.max(size.min(), repeats ? 2 : 0);
    for (Fact.Part part : at.facts(Fact.Part.class).toList()) {
      int index =
          part.spot() instanceof Spot.Index exact
              ? exact.index()
              : ((Spot.Onward) part.spot()).index();
      least = Math.max(least, index + 1L);
    }
    if (least > size.max() || (unique && (repeats || least > variety()))) {
      return true;
    }
    long certain = least;
    List<Fact.Count> counts = at.facts(Fact.Count.class).toList();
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
      found += cannot(new Spot.Index(index), term) ? 1 : 0;
    }
    return first > prefix && cannot(new Spot.Onward(prefix), term)
        ? found + (first - prefix)
        : found;
  }

  /** Whether more items must be of one sort than may be of another that includes it. */
  private boolean outnumbers(Fact.Count some, Fact.Count all) {
    return some.size().min() > all.size().max()
        && cannot(new Spot.Onward(0), Term.of(some.schema()).and(Term.not(all.schema())));
  }

  private boolean cannot(Spot spot, Term term) {
    return prover.isEmpty(at.goalOf(new Fact.Part(spot, term)));
  }

  /** The most different items that there can be. */
  private long variety() {
    List<JsonValue> listed =
        prover.typing.literals(new Spot.Onward(prefix).sure(at.term(), prover));
    return listed == null ? Long.MAX_VALUE : (long) prefix + listed.size();
  }
}
