package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Pointers;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What steps make of the value at one place, told from their paths alone.
 *
 * @param path where the value is afterwards
 * @param edits the places inside the value that steps may set, replace or drop
 * @param mentioned the values that steps write or look for at this very place
 * @param value what the place holds, where that is known: it was given at the start, or a step adds
 *     it where there was none
 */
public record PathOutcome(
    Outcome outcome,
    List<String> path,
    List<List<String>> edits,
    List<JsonValue> mentioned,
    @Nullable JsonValue value) {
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
  static PathOutcome of(List<String> path) {
    return new PathOutcome(Outcome.INTACT, path, List.of(), List.of(), null);
  }

  PathOutcome holding(@Nullable JsonValue known) {
    return new PathOutcome(outcome, path, edits, mentioned, known);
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
  public PathOutcome editedAt(String member) {
    return edited(new StepPath(child(path, member)), Outcome.INTACT);
  }

  PathOutcome atLeast(Outcome other) {
    return other.compareTo(outcome) > 0
        ? new PathOutcome(other, path, edits, mentioned, value)
        : this;
  }

  /** After a step that does this to the value at the route. */
  PathOutcome edited(StepPath route, Outcome edit) {
    if (isWithin(route)) {
      return (edit.compareTo(Outcome.REPLACED) < 0 ? this : holding(null))
          .atLeast(edit == Outcome.REPLACED && !isAt(route) ? Outcome.UNKNOWN : edit);
    }
    if (!holds(route)) {
      return this;
    }
    List<String> inside = route.tokens().subList(path.size(), route.length());
    return new PathOutcome(outcome, path, joined(edits, List.of(inside)), mentioned, null)
        .atLeast(Outcome.EDITED_INSIDE);
  }

  /** After a step that writes or looks for these values at the route. */
  PathOutcome mentioning(StepPath route, Stream<JsonValue> values) {
    return isAt(route)
        ? new PathOutcome(outcome, path, edits, joined(mentioned, values.toList()), value)
        : this;
  }

  boolean isWithin(StepPath route) {
    return startsWith(path, route.tokens());
  }

  boolean isAt(StepPath route) {
    return path.equals(route.tokens());
  }

  boolean holds(StepPath route) {
    return startsWith(route.tokens(), path);
  }

  /** The same outcome, as seen from so many levels down. */
  PathOutcome below(int levels) {
    return new PathOutcome(outcome, path.subList(levels, path.size()), edits, mentioned, value);
  }

  PathOutcome under(List<String> parents) {
    return new PathOutcome(outcome, joined(parents, path), edits, mentioned, value);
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
