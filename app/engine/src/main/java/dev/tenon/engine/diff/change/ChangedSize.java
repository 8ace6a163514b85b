package dev.tenon.engine.diff.change;

import dev.tenon.api.Difference;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Wording;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The least and the greatest length or count. */
final class ChangedSize implements Rule {
  private record Measure(Kind kind, String keyword, String noun, Function<Keywords, Size> size) {
    Size of(Outline version) {
      return version.term().atoms().stream()
          .map(Schema::keywords)
          .map(size)
          .reduce(Size.ANY, Size::and);
    }
  }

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
                      .orElse(Size.ANY)));

  @Override
  public void check(Outline old, Outline next, Report report) {
    for (Measure measure : MEASURES) {
      Size before = measure.of(old);
      Size after = measure.of(next);
      if (old.shares(measure.kind(), next) && !before.equals(after)) {
        Size both = before.and(after);
        Difference.Effect effect = Report.effect(!both.equals(before), !both.equals(after));
        String keyword = (before.max() == after.max() ? "min" : "max") + measure.keyword();
        report.add(
            (next.annotation(keyword).isPresent() ? next : old).place(keyword),
            effect == Difference.Effect.LOOSENED ? "loosened_size" : "tightened_size",
            effect,
            "may now have " + phrase(after, measure) + "; was " + phrase(before, measure));
      }
    }
  }

  private static String phrase(Size size, Measure measure) {
    return size.equals(Size.ANY)
        ? "any number of " + measure.noun() + "s"
        : Wording.size(size, measure.noun());
  }
}
