package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tokens of a step's pointer. */
record StepPath(List<String> tokens) {
  static final StepPath ROOT = new StepPath(List.of());

  /** What becomes of the value at the end of a route. Java's null stands for an absent value. */
  interface Edit {
    @Nullable JsonValue apply(@Nullable JsonValue value, ValueLocation spot);
  }

  /** What becomes of a value that is there. */
  interface Change extends Edit {
    JsonValue change(JsonValue value, ValueLocation spot);

    @Override
    default @Nullable JsonValue apply(@Nullable JsonValue value, ValueLocation spot) {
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

  StepPath slice(int start, int end) {
    return new StepPath(List.copyOf(tokens.subList(start, end)));
  }

  StepPath then(StepPath rest) {
    return isRoot()
        ? rest
        : new StepPath(Stream.concat(tokens.stream(), rest.tokens.stream()).toList());
  }

  StepPath then(String token) {
    return then(new StepPath(List.of(token)));
  }

  /** Replaces the value at the end of the route, if there is one. */
  JsonValue change(JsonValue root, ValueLocation spot, MigrationRun run, Change change) {
    return isRoot() ? change.change(root, spot) : edit(root, 0, spot, run, change);
  }

  /** Sets, replaces or drops the member at the end of the route, if its parent is there. */
  JsonValue edit(JsonValue root, ValueLocation spot, MigrationRun run, Edit edit) {
    return edit(root, 0, spot, run, edit);
  }

  private JsonValue edit(
      JsonValue parent, int index, ValueLocation spot, MigrationRun run, Edit edit) {
    if (!(parent instanceof FlatObject) && Trees.isNull(parent)) {
      return parent;
    }
    String token = token(index);
    JsonValue child = Containers.child(parent, token, spot, run);
    ValueLocation below = Containers.below(parent, token, spot);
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
