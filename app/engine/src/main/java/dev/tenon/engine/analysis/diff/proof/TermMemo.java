package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.model.shape.Term;
import java.util.IdentityHashMap;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Something that takes a look at all of a term's atoms, remembered where those are many. */
final class TermMemo<T> {
  private static final int FEW = 16;
  private static final int MAX_KEPT = 8;

  private final Function<Term, T> look;
  private final LongConsumer payment;

  /** By identity, since comparing two such terms would be another look. */
  private final IdentityHashMap<Term, T> known = new IdentityHashMap<>();

  TermMemo(Function<Term, T> look, LongConsumer payment) {
    this.look = look;
    this.payment = payment;
  }

  T of(Term term) {
    if (term.atoms().size() <= FEW) {
      return look.apply(term);
    }
    if (known.size() > MAX_KEPT) {
      known.clear();
    }
    if (!knows(term)) {
      payment.accept(4L * term.atoms().size());
    }
    return known.computeIfAbsent(term, look);
  }

  /** Whether the next look is free. */
  boolean knows(Term term) {
    return known.containsKey(term);
  }
}
