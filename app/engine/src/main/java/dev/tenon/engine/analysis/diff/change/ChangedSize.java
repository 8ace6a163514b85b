package dev.tenon.engine.analysis.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The least and the greatest length or count. */
final class ChangedSize implements ChangeRule {
  private record Measure(
      Kind kind, String keyword, String noun, Function<Keywords, SizeRange> size) {}

  private static final List<Measure> MEASURES =
      List.of(
          new Measure(Kind.STRING, "Length", "character", each -> each.strings().length()),
          new Measure(Kind.ARRAY, "Items", "item", each -> each.arrays().size()),
          new Measure(Kind.OBJECT, "Properties", "member", each -> each.objects().size()),
          new Measure(
              Kind.ARRAY,
              "Contains",
              "matching item",
              each ->
                  Optional.ofNullable(each.arrays().contains())
                      .map(Keywords.Contains::count)
                      .orElse(SizeRange.ANY)));

  @Override
  public void check(FlatSchema old, FlatSchema next, ChangeCollector report) {
    for (Measure measure : MEASURES) {
      SizeRange before = old.term().size(measure.size());
      SizeRange after = next.term().size(measure.size());
      if (old.shares(measure.kind(), next) && !before.equals(after)) {
        SizeRange both = before.and(after);
        Difference.Effect effect =
            ChangeCollector.effect(!both.equals(before), !both.equals(after));
        String keyword = (before.max() == after.max() ? "min" : "max") + measure.keyword();
        report.add(
            (next.annotation(keyword).isPresent() ? next : old).place(keyword),
            effect == Difference.Effect.LOOSENED ? "loosened_size" : "tightened_size",
            effect,
            "may now have " + phrase(after, measure) + "; was " + phrase(before, measure));
      }
    }
  }

  private static String phrase(SizeRange size, Measure measure) {
    return size.equals(SizeRange.ANY)
        ? "any number of " + measure.noun() + "s"
        : Wording.size(size, measure.noun());
  }
}
