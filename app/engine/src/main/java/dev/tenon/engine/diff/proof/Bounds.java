package dev.tenon.engine.diff.proof;

import dev.tenon.engine.schema.Bound;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Compares the ends of numeric ranges. */
public final class Bounds {
  /** Of two bounds on one side, the one that allows less comes first. */
  public static final Comparator<Bound> TIGHTEST_FIRST =
      Comparator.comparing((Bound bound) -> bound.upper() ? bound.value() : bound.value().negate())
          .thenComparing(bound -> !bound.exclusive());

  private Bounds() {}

  public static Optional<Bound> tightest(List<Bound> bounds, boolean upper) {
    return bounds.stream().filter(bound -> bound.upper() == upper).min(TIGHTEST_FIRST);
  }
}
