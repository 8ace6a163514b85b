package dev.tenon.engine.rules;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Pointers;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Changes one member deep in a tree, sharing the rest. */
final class Edits {
  private Edits() {}

  /** Sets the member, making any objects that are missing on the way; for null, removes it. */
  static JsonValue with(JsonValue root, List<String> path, @Nullable JsonValue value) {
    String token = path.get(0);
    JsonValue child = Pointers.step(root, token);
    if ((child == null && value == null) || !Kind.of(root).isContainer()) {
      return root;
    }
    JsonValue changed =
        path.size() == 1
            ? value
            : with(
                requireNonNullElse(child, JsonValue.EMPTY_JSON_OBJECT),
                path.subList(1, path.size()),
                value);
    if (root instanceof JsonArray array) {
      return changed == null
          ? root
          : Trees.JSON.createArrayBuilder(array).set(Integer.parseInt(token), changed).build();
    }
    Map<String, JsonValue> members = new LinkedHashMap<>(root.asJsonObject());
    members.compute(token, (key, before) -> changed);
    return Trees.object(members);
  }
}
