package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Trees;
import jakarta.json.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The tokens of a step's pointer. */
record Route(List<String> tokens) {
  /** What becomes of the value at the end of a route. Java's null stands for an absent value. */
  interface Edit {
    @Nullable JsonValue apply(@Nullable JsonValue value, Spot spot);
  }

  /** What becomes of a value that is there. */
  interface Change {
    JsonValue apply(JsonValue value, Spot spot);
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

  /** Replaces the value at the end of the route, if there is one. */
  JsonValue change(JsonValue root, Spot spot, Run run, Change change) {
    return isRoot()
        ? change.apply(root, spot)
        : edit(root, spot, run, (value, at) -> value == null ? null : change.apply(value, at));
  }

  /** Sets, replaces or drops the member at the end of the route, if its parent is there. */
  JsonValue edit(JsonValue root, Spot spot, Run run, Edit edit) {
    return edit(root, 0, spot, run, edit);
  }

  private JsonValue edit(JsonValue parent, int index, Spot spot, Run run, Edit edit) {
    if (Trees.isNull(parent)) {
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
