package dev.tenon.engine.base.json;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Arrays;

/** Builds one object quickly, keeping the order of its members. */
public final class ObjectBuilder {
  private static final JsonObject EMPTY = new FlatObject(new KeySet(0), new JsonValue[0]);

  private final KeySet keys;
  private JsonValue[] values;

  public ObjectBuilder(int expected) {
    keys = new KeySet(expected);
    values = new JsonValue[expected];
  }

  /** Adds a member, unless its key is taken. Says whether it did. */
  public boolean add(String key, JsonValue value) {
    int index = keys.size();
    if (!keys.add(key)) {
      return false;
    }
    if (index == values.length) {
      values = Arrays.copyOf(values, 2 * index + 2);
    }
    values[index] = value;
    return true;
  }

  /** The object. The builder must not be used again. */
  public JsonObject build() {
    return keys.size() == 0 ? EMPTY : new FlatObject(keys, values);
  }
}
