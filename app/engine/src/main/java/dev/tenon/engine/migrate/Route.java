package dev.tenon.engine.migrate;

import dev.tenon.engine.json.FlatObject;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tokens of a step's pointer. */
record Route(List<String> tokens) {
  static final Route ROOT = new Route(List.of());

  /** What becomes of the value at the end of a route. Java's null stands for an absent value. */
  interface Edit {
    @Nullable JsonValue apply(@Nullable JsonValue value, Spot spot);
  }

  /** What becomes of a value that is there. */
  interface Change extends Edit {
    JsonValue change(JsonValue value, Spot spot);

    @Override
    default @Nullable JsonValue apply(@Nullable JsonValue value, Spot spot) {
      return value == null ? null : change(value, spot);
    }
  }

  boolean isRoot() {
    return tokens.isEmpty();
  }

  int length() {
    return tokens.size();
  }

  String token(int index) {
    return tokens.get(index);
  }

  Route slice(int start, int end) {
    return new Route(List.copyOf(tokens.subList(start, end)));
  }

  Route then(Route rest) {
    return new Route(Stream.concat(tokens.stream(), rest.tokens.stream()).toList());
  }

  Route then(String token) {
    return then(new Route(List.of(token)));
  }

  /** Replaces the value at the end of the route, if there is one. */
  JsonValue change(JsonValue root, Spot spot, Run run, Change change) {
    return isRoot() ? change.change(root, spot) : edit(root, 0, spot, run, change);
  }

  /** Sets, replaces or drops the member at the end of the route, if its parent is there. */
  JsonValue edit(JsonValue root, Spot spot, Run run, Edit edit) {
    return edit(root, 0, spot, run, edit);
  }

  private JsonValue edit(JsonValue parent, int index, Spot spot, Run run, Edit edit) {
    if (!(parent instanceof FlatObject) && Trees.isNull(parent)) {
      return parent;
    }
    String token = token(index);
    JsonValue child = Containers.child(parent, token, spot, run);
    Spot below = Containers.below(parent, token, spot);
    JsonValue edited;
    if (index == length() - 1) {
      edited = edit.apply(child, below);
    } else {
      edited = child == null ? null : edit(child, index + 1, below, run, edit);
    }
    return Containers.untouched(child, edited)
        ? parent
        : Containers.with(parent, token, edited, spot, run);
  }
}
