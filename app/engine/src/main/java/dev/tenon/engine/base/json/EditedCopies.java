package dev.tenon.engine.base.json;

import dev.tenon.api.Pointers;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Edited copies of objects and arrays, in the form that the evaluator reads without copying. */
public final class EditedCopies {
  private EditedCopies() {}

  /** An object with a member set, or an array with an item replaced. */
  public static JsonValue with(JsonValue container, String part, JsonValue value) {
    if (container instanceof JsonObject members) {
      FlatObject object = FlatObject.of(members);
      int index = object.indexOf(part);
      return index < 0 ? object.inserting(object.size(), part, value) : object.with(index, value);
    }
    return Trees.JSON
        .createArrayBuilder(container.asJsonArray())
        .set(Integer.parseInt(part), value)
        .build();
  }

  /** Sets a member deep in a tree, making any objects that are missing; for null, removes it. */
  public static JsonValue with(JsonValue root, List<String> path, @Nullable JsonValue value) {
    String token = path.get(0);
    JsonValue child = Pointers.step(root, token);
    if ((child == null && value == null) || !Kind.of(root).isContainer()) {
      return root;
    }
    if (path.size() > 1) {
      JsonValue parent = child == null ? JsonValue.EMPTY_JSON_OBJECT : child;
      return with(root, token, with(parent, path.subList(1, path.size()), value));
    }
    if (value != null) {
      return with(root, token, value);
    }
    return root instanceof JsonObject ? without(root, token) : root;
  }

  public static JsonValue without(JsonValue members, String key) {
    FlatObject object = FlatObject.of(members.asJsonObject());
    int index = object.indexOf(key);
    return index < 0 ? object : object.without(index);
  }

  /** One object with the members of another added, where both are objects. */
  public static JsonValue merged(JsonValue under, JsonValue over) {
    if (under instanceof JsonObject first && over instanceof JsonObject second) {
      Map<String, JsonValue> both = new LinkedHashMap<>(first);
      both.putAll(second);
      return Trees.object(both);
    }
    return over;
  }
}
