package dev.tenon.engine.base.json;

import static java.util.Objects.requireNonNull;

import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.AbstractMap;
import org.jspecify.annotations.Nullable;

/** All of {@link JsonObject} that follows from looking a key up. */
public abstract class BaseObject extends AbstractMap<String, JsonValue> implements JsonObject {
  @Override
  public ValueType getValueType() {
    return ValueType.OBJECT;
  }

  @Override
  public @Nullable JsonArray getJsonArray(String name) {
    return (JsonArray) get(name);
  }

  @Override
  public @Nullable JsonObject getJsonObject(String name) {
    return (JsonObject) get(name);
  }

  @Override
  public @Nullable JsonNumber getJsonNumber(String name) {
    return (JsonNumber) get(name);
  }

  @Override
  public @Nullable JsonString getJsonString(String name) {
    return (JsonString) get(name);
  }

  @Override
  public String getString(String name) {
    return requireNonNull(getJsonString(name)).getString();
  }

  @Override
  public String getString(String name, String fallback) {
    return get(name) instanceof JsonString text ? text.getString() : fallback;
  }

  @Override
  public int getInt(String name) {
    return requireNonNull(getJsonNumber(name)).intValue();
  }

  @Override
  public int getInt(String name, int fallback) {
    return get(name) instanceof JsonNumber number ? number.intValue() : fallback;
  }

  @Override
  public boolean getBoolean(String name) {
    if (Kind.of(requireNonNull(get(name))) != Kind.BOOLEAN) {
      throw new ClassCastException("not a boolean");
    }
    return getBoolean(name, false);
  }

  @Override
  public boolean getBoolean(String name, boolean fallback) {
    JsonValue value = get(name);
    return fallback ? !JsonValue.FALSE.equals(value) : JsonValue.TRUE.equals(value);
  }

  @Override
  public boolean isNull(String name) {
    return Trees.isNull(requireNonNull(get(name)));
  }

  @Override
  public String toString() {
    return JsonWriter.text(this);
  }
}
