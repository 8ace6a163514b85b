package dev.tenon.spi.protocol;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Joins the fragments in which a stream sends one object, in time that is linear in their size. */
public final class JsonFragments {
  private final Set<String> whole;

  /** Each is a {@link StringBuilder}, a {@link Items}, another of these, or a value. */
  private final Map<String, Object> members = new LinkedHashMap<>();

  private record Items(List<JsonValue> values) {}

  /** Takes the names of the strings, at any depth, that arrive whole and may be repeated. */
  public JsonFragments(Set<String> whole) {
    this.whole = whole;
  }

  /** Appends strings and arrays, and joins objects. Other values replace, but null never does. */
  public void add(JsonObject fragment) {
    fragment.forEach(this::add);
  }

  public void add(String name, JsonValue value) {
    Object known = members.get(name);
    if (value instanceof JsonString text && !whole.contains(name)) {
      StringBuilder joined = known instanceof StringBuilder start ? start : new StringBuilder();
      members.put(name, joined.append(text.getString()));
    } else if (value instanceof JsonArray array) {
      Items joined = known instanceof Items start ? start : new Items(new ArrayList<>());
      joined.values.addAll(array);
      members.put(name, joined);
    } else if (value instanceof JsonObject object) {
      JsonFragments joined =
          known instanceof JsonFragments start ? start : new JsonFragments(whole);
      joined.add(object);
      members.put(name, joined);
    } else if (known == null || !JsonParts.isBlank(value)) {
      members.put(name, value);
    }
  }

  public JsonObject build() {
    JsonObjectBuilder object = JsonValues.object();
    members.forEach(
        (name, value) -> {
          if (value instanceof StringBuilder text) {
            object.add(name, text.toString());
          } else if (value instanceof Items items) {
            object.add(name, JsonValues.array(items.values));
          } else {
            object.add(
                name, value instanceof JsonFragments inner ? inner.build() : (JsonValue) value);
          }
        });
    return object.build();
  }
}
