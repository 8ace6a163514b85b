package dev.tenon.engine.model.evaluate;

import dev.tenon.api.Violation;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.spi.Place;
import org.jspecify.annotations.Nullable;

/** An error on its way out. Each object and array that it leaves adds a step to its path. */
final class PendingError {
  /** The steps from the value that the run is at down to the one at fault. */
  private record Path(PathStep step, @Nullable Path rest) {}

  private final ErrorTemplate template;
  private @Nullable Path path;

  PendingError(ErrorTemplate template) {
    this.template = template;
  }

  PendingError under(PathStep step) {
    path = new Path(step, path);
    return this;
  }

  Violation violation(Budget budget) {
    return template.at(pointer(), budget);
  }

  private String pointer() {
    if (path == null || path.rest == null) {
      return path == null ? "" : path.step.token();
    }
    if (path.rest.rest == null) {
      return path.step.token().concat(path.rest.step.token());
    }
    StringBuilder pointer = new StringBuilder(64);
    for (Path each = path; each != null; each = each.rest) {
      pointer.append(each.step.token());
    }
    return pointer.toString();
  }

  PlacedError finding(Budget budget) {
    Place place = Place.ROOT;
    for (Path each = path; each != null; each = each.rest) {
      place = place.then(each.step.exact());
    }
    return new PlacedError(place, violation(budget), template.schema);
  }

  /** The public order. Errors that read the same are equal, wherever in the schema each arose. */
  int compare(PendingError other, Budget budget) {
    Path a = path;
    Path b = other.path;
    for (; a != null && b != null; a = a.rest, b = b.rest) {
      budget.spend(1);
      int order = a.step.compare(b.step);
      if (order != 0) {
        return order;
      }
    }
    int order = Boolean.compare(a != null, b != null);
    order = order != 0 ? order : template.keyword.compareTo(other.template.keyword);
    return order != 0
        ? order
        : template.atRoot(budget).message().compareTo(other.template.atRoot(budget).message());
  }
}
