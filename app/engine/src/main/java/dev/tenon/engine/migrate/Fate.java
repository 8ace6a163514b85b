package dev.tenon.engine.migrate;

import java.util.List;
import java.util.stream.Stream;

/**
 * What steps make of the value at one place, told from their paths alone.
 *
 * @param path where the value is afterwards
 */
public record Fate(Outcome outcome, List<String> path) {
  /** Each is a greater change than the one before. */
  public enum Outcome {
    INTACT,
    EDITED_INSIDE,
    REPLACED,
    DROPPED
  }

  Fate atLeast(Outcome other) {
    return other.compareTo(outcome) > 0 ? new Fate(other, path) : this;
  }

  /** After a step that does this to the value at the route. */
  Fate edited(Route route, Outcome edit) {
    if (isWithin(route)) {
      return atLeast(edit);
    }
    return holds(route) ? atLeast(Outcome.EDITED_INSIDE) : this;
  }

  boolean isWithin(Route route) {
    return startsWith(path, route.tokens());
  }

  private boolean holds(Route route) {
    return startsWith(route.tokens(), path);
  }

  /** The same fate, as seen from so many levels down. */
  Fate below(int levels) {
    return new Fate(outcome, path.subList(levels, path.size()));
  }

  Fate under(List<String> parents) {
    return new Fate(outcome, Stream.concat(parents.stream(), path.stream()).toList());
  }

  private static boolean startsWith(List<String> whole, List<String> start) {
    return whole.size() >= start.size() && whole.subList(0, start.size()).equals(start);
  }
}
