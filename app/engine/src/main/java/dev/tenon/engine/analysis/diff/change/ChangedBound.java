package dev.tenon.engine.analysis.diff.change;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Bound;
import dev.tenon.engine.model.shape.NumberRange;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The least and the greatest number. */
final class ChangedBound implements ChangeRule {
  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    for (boolean upper :
        old.shares(Kind.NUMBER, next) ? List.of(false, true) : List.<Boolean>of()) {
      FlatSchema.Said<Bound> before = tightest(old, upper);
      FlatSchema.Said<Bound> after = tightest(next, upper);
      if (after != null) {
        int order =
            before == null ? -1 : NumberRange.TIGHTEST_FIRST.compare(after.value(), before.value());
        String was = before == null ? "unbounded" : before.value().phrase();
        if (order != 0) {
          add(after, order < 0, "must now be " + after.value().phrase() + "; was " + was, report);
        }
      } else if (before != null) {
        add(before, false, "need no longer be " + before.value().phrase(), report);
      }
    }
  }

  private static void add(
      FlatSchema.Said<Bound> bound, boolean tightened, String message, ChangeCollector report) {
    report.add(
        bound.at(bound.value().keyword()),
        tightened ? "tightened_bound" : "loosened_bound",
        ChangeCollector.effect(tightened, !tightened),
        message);
  }

  private static FlatSchema.@Nullable Said<Bound> tightest(FlatSchema version, boolean upper) {
    return version
        .all(each -> NumberRange.tightest(each.numbers().bounds(), upper).orElse(null))
        .stream()
        .min(Comparator.comparing(FlatSchema.Said::value, NumberRange.TIGHTEST_FIRST))
        .orElse(null);
  }
}
