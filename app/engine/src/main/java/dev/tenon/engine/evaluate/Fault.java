package dev.tenon.engine.evaluate;

import dev.tenon.api.Code;
import dev.tenon.api.Violation;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.schema.Schema;
import dev.tenon.spi.Place;
import java.util.Comparator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An error on its way out. Each object and array that it leaves adds a step to its path. */
final class Fault {
  /** The steps from the value that the run is at down to the one at fault. */
  private record Path(Place.Step step, @Nullable Path rest) {}

  private final Schema schema;
  private final String keyword;
  private final @Nullable String missing;
  private final Supplier<String> wording;
  private @Nullable String message;
  private @Nullable Path path;

  Fault(Schema schema, String keyword, @Nullable String missing, Supplier<String> wording) {
    this.schema = schema;
    this.keyword = keyword;
    this.missing = missing;
    this.wording = wording;
  }

  Fault under(Place.Step step) {
    path = new Path(step, path);
    return this;
  }

  private String message(Budget budget) {
    if (message == null) {
      message = wording.get();
      budget.spend(message.length() / 8);
    }
    return message;
  }

  Finding finding(boolean revealKeys, Budget budget) {
    Place place = Place.ROOT;
    for (Path each = path; each != null; each = each.rest) {
      place = place.then(each.step);
    }
    // A false schema has no keyword of its own.
    String rule = schema.isFalse() ? schema.toString() : schema + "/" + keyword;
    return new Finding(
        place,
        new Violation(
            Code.SCHEMA_VALIDATION,
            place.pointer(revealKeys),
            keyword,
            rule,
            missing,
            message(budget)));
  }

  /**
   * The public order. It goes by pointers as they are shown, so that it tells nothing about hidden
   * keys. Errors that read the same are equal, wherever in the schema each arose.
   */
  static Comparator<Fault> order(boolean revealKeys, Budget budget) {
    return (left, right) -> {
      Path a = left.path;
      Path b = right.path;
      for (; a != null && b != null; a = a.rest, b = b.rest) {
        budget.spend(1);
        int order =
            a.step instanceof Place.Step.Index x && b.step instanceof Place.Step.Index y
                ? Integer.compare(x.index(), y.index())
                : shown(a.step, revealKeys).compareTo(shown(b.step, revealKeys));
        if (order != 0) {
          return order;
        }
      }
      int order = Boolean.compare(a != null, b != null);
      order = order != 0 ? order : left.keyword.compareTo(right.keyword);
      return order != 0 ? order : left.message(budget).compareTo(right.message(budget));
    };
  }

  private static String shown(Place.Step step, boolean revealKeys) {
    if (step instanceof Place.Step.Member member) {
      return member.named() || revealKeys ? member.key() : "*";
    }
    return "";
  }
}
