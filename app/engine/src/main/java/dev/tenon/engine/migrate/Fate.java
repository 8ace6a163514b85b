package dev.tenon.engine.migrate;

import dev.tenon.api.Pointers;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What steps make of the value at one place, told from their paths alone.
 *
 * @param path where the value is afterwards
 * @param edits the places inside the value that steps may set, replace or drop
 * @param mentioned the values that steps write or look for at this very place
 */
public record Fate(
    Outcome outcome, List<String> path, List<List<String>> edits, List<JsonValue> mentioned) {
  /** The token for every item of an array or value of a map. */
  public static final String EVERY = "\0*";

  /** Each is a greater change than the one before. */
  public enum Outcome {
    INTACT,
    EDITED_INSIDE,
    /** A container gives its place to another value, and its parts go their own ways. */
    UNPACKED,
    REPLACED,
    /** A container around the value is replaced. */
    UNKNOWN,
    DROPPED
  }

  /** Before any step. */
  static Fate of(List<String> path) {
    return new Fate(Outcome.INTACT, path, List.of(), List.of());
  }

  /** A path as a JSON Pointer, with {@code *} for {@link #EVERY}. */
  public static String pointer(List<String> path) {
    return path.stream()
        .map(token -> token.equals(EVERY) ? "*" : token)
        .reduce("", Pointers::child);
  }

  public static List<String> child(List<String> path, String token) {
    return joined(path, List.of(token));
  }

  /** After an edit of one member of the value. */
  public Fate editedAt(String member) {
    return edited(new Route(child(path, member)), Outcome.INTACT);
  }

  Fate atLeast(Outcome other) {
    return other.compareTo(outcome) > 0 ? new Fate(other, path, edits, mentioned) : this;
  }

  /** After a step that does this to the value at the route. */
  Fate edited(Route route, Outcome edit) {
    if (isWithin(route)) {
      return atLeast(edit == Outcome.REPLACED && !isAt(route) ? Outcome.UNKNOWN : edit);
    }
    if (!holds(route)) {
      return this;
    }
    List<String> inside = route.tokens().subList(path.size(), route.length());
    return new Fate(outcome, path, joined(edits, List.of(inside)), mentioned)
        .atLeast(Outcome.EDITED_INSIDE);
  }

  /** After a step that writes or looks for these values at the route. */
  Fate mentioning(Route route, Stream<JsonValue> values) {
    return isAt(route) ? new Fate(outcome, path, edits, joined(mentioned, values.toList())) : this;
  }

  boolean isWithin(Route route) {
    return startsWith(path, route.tokens());
  }

  boolean isAt(Route route) {
    return path.equals(route.tokens());
  }

  boolean holds(Route route) {
    return startsWith(route.tokens(), path);
  }

  /** The same fate, as seen from so many levels down. */
  Fate below(int levels) {
    return new Fate(outcome, path.subList(levels, path.size()), edits, mentioned);
  }

  Fate under(List<String> parents) {
    return new Fate(outcome, joined(parents, path), edits, mentioned);
  }

  private static <T> List<T> joined(List<T> start, List<T> rest) {
    List<T> both = new ArrayList<>(start);
    both.addAll(rest);
    return both;
  }

  public static boolean startsWith(List<String> whole, List<String> start) {
    return whole.size() >= start.size() && whole.subList(0, start.size()).equals(start);
  }
}
