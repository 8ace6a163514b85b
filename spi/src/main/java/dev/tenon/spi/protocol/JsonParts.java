package dev.tenon.spi.protocol;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Reads and edits a protocol's JSON. An edit keeps the order of members, and returns the very
 * object that it was given if nothing changes. The readers refuse a value of the wrong type, which
 * might hide a call. The mappers leave such a value alone, for the vendor to refuse.
 */
@SuppressWarnings("ReferenceEquality") // Comparing contents would read what is only to be copied.
public final class JsonParts {
  private JsonParts() {}

  /** Takes what the message calls the value if it is no object. */
  public static JsonObject asObject(JsonValue value, String what) {
    if (value instanceof JsonObject object) {
      return object;
    }
    throw new TenonException(Code.INVALID_REQUEST, what + " must be a JSON object");
  }

  /** A member's object, which is empty if the member is absent or null. */
  public static JsonObject object(JsonObject parent, String name) {
    return has(parent, name)
        ? asObject(requireNonNull(parent.get(name)), '"' + name + '"')
        : JsonValue.EMPTY_JSON_OBJECT;
  }

  /** A member's list of objects, which is empty if the member is absent or null. */
  public static List<JsonObject> objects(JsonObject parent, String name) {
    if (!has(parent, name)) {
      return List.of();
    }
    if (parent.get(name) instanceof JsonArray items
        && items.stream().allMatch(JsonObject.class::isInstance)) {
      return items.getValuesAs(JsonObject.class);
    }
    throw new TenonException(Code.INVALID_REQUEST, '"' + name + "\" must be a list of objects");
  }

  /** A string's content, the JSON text of another value, or "" if the member is absent or null. */
  public static String text(JsonObject parent, String name) {
    JsonValue value = parent.get(name);
    if (value instanceof JsonString text) {
      return text.getString();
    }
    return value != null && has(parent, name) ? JsonValues.text(value) : "";
  }

  /** Whether the member is there and is not null. */
  public static boolean has(JsonObject parent, String name) {
    JsonValue value = parent.get(name);
    return value != null && value.getValueType() != JsonValue.ValueType.NULL;
  }

  /** Whether it is null or the empty string. */
  public static boolean isBlank(JsonValue value) {
    return value.getValueType() == JsonValue.ValueType.NULL
        || (value instanceof JsonString text && text.getString().isEmpty());
  }

  /** A builder that starts with the object's members. */
  public static JsonObjectBuilder edit(JsonObject object) {
    JsonObjectBuilder copy = JsonValues.object();
    object.forEach(copy::add);
    return copy;
  }

  public static JsonObject with(JsonObject object, String name, JsonValue value) {
    return object.get(name) == value ? object : edit(object).add(name, value).build();
  }

  public static JsonObject with(JsonObject object, String name, String text) {
    return text.equals(object.getString(name, null))
        ? object
        : with(object, name, JsonValues.string(text));
  }

  public static JsonObject with(JsonObject object, String name, int number) {
    return object.get(name) instanceof JsonNumber old && old.intValue() == number
        ? object
        : edit(object).add(name, number).build();
  }

  public static JsonObject without(JsonObject object, String name) {
    return object.containsKey(name) ? edit(object).remove(name).build() : object;
  }

  /** Just these members, where they are not null. */
  public static JsonObject only(JsonObject object, String... names) {
    JsonObjectBuilder part = JsonValues.object();
    for (String name : names) {
      if (has(object, name)) {
        part.add(name, object.get(name));
      }
    }
    return part.build();
  }

  /** Adds items to the end of a member's list. */
  public static JsonObject append(JsonObject parent, String name, List<? extends JsonValue> items) {
    List<JsonValue> all =
        new ArrayList<>(parent.get(name) instanceof JsonArray old ? old : List.of());
    all.addAll(items);
    return with(parent, name, JsonValues.array(all));
  }

  /** Changes a member, if it is an object. */
  public static JsonObject mapObject(
      JsonObject parent, String name, UnaryOperator<JsonObject> change) {
    return parent.get(name) instanceof JsonObject member
        ? with(parent, name, change.apply(member))
        : parent;
  }

  /** Changes each object in a member, if it is a list. */
  public static JsonObject mapObjects(
      JsonObject parent, String name, UnaryOperator<JsonObject> change) {
    if (!(parent.get(name) instanceof JsonArray items)) {
      return parent;
    }
    List<JsonValue> changed = new ArrayList<>(items.size());
    boolean differs = false;
    for (JsonValue item : items) {
      JsonValue next = item instanceof JsonObject object ? change.apply(object) : item;
      differs |= next != item;
      changed.add(next);
    }
    return differs ? with(parent, name, JsonValues.array(changed)) : parent;
  }
}
