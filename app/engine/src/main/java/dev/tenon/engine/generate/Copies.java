package dev.tenon.engine.generate;

import dev.tenon.engine.json.FlatObject;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;

/** Edited copies of objects and arrays, in the form that the evaluator reads without copying. */
public final class Copies {
  private Copies() {}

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
