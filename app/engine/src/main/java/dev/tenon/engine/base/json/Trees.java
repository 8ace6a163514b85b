package dev.tenon.engine.base.json;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Builds JSON trees for the engine. */
public final class Trees {

  public static final JsonProvider JSON = JsonValues.JSON;

  private Trees() {}

  public static JsonObjectBuilder object() {
    return JSON.createObjectBuilder();
  }

  public static JsonObject object(Map<String, ? extends JsonValue> members) {
    ObjectBuilder object = new ObjectBuilder(members.size());
    members.forEach(object::add);
    return object.build();
  }

  public static JsonArrayBuilder array() {
    return JSON.createArrayBuilder();
  }

  public static JsonArray array(Collection<? extends JsonValue> items) {
    return JsonValues.array(items);
  }

  public static JsonArray strings(Collection<String> items) {
    return JSON.createArrayBuilder(items).build();
  }

  public static JsonString string(String text) {
    return JSON.createValue(text);
  }

  public static JsonNumber number(BigDecimal number) {
    return JSON.createValue(number);
  }

  /** Of the same class as any other number: code that meets only one runs faster. */
  public static JsonNumber number(long number) {
    return number(BigDecimal.valueOf(number));
  }

  /** Whether the value is JSON's null. */
  public static boolean isNull(@Nullable JsonValue value) {
    return value != null && value.getValueType() == JsonValue.ValueType.NULL;
  }

  /**
   * A text that is equal exactly for values that are {@link JsonValues#same}. It is a key, not
   * JSON.
   */
  public static String key(JsonValue value) {
    // A string is its own key, unless it starts as the key of another value does.
    if (value instanceof JsonString string
        && !string.getString().isEmpty()
        && "\"#[{".indexOf(string.getString().charAt(0)) < 0) {
      return string.getString();
    }
    StringBuilder key = new StringBuilder();
    appendKey(value, key);
    return key.toString();
  }

  private static void appendKey(JsonValue value, StringBuilder key) {
    JsonValue.ValueType type = value.getValueType();
    if (type == JsonValue.ValueType.STRING) {
      appendKey(((JsonString) value).getString(), key);
    } else if (type == JsonValue.ValueType.NUMBER) {
      appendKey(((JsonNumber) value).bigDecimalValue(), key);
    } else if (value instanceof JsonArray array) {
      key.append('[');
      array.forEach(item -> appendKey(item, key));
      key.append(']');
    } else if (value instanceof JsonObject object) {
      key.append('{');
      for (Map.Entry<String, JsonValue> member : new TreeMap<>(object).entrySet()) {
        appendKey(member.getKey(), key);
        appendKey(member.getValue(), key);
      }
      key.append('}');
    } else {
      key.append('#').append(value);
    }
  }

  /** BigDecimal strips zeros by one division each, which is too slow for a long number. */
  private static void appendKey(BigDecimal number, StringBuilder key) {
    String digits =
        number.scale() == 0 && number.precision() < 19
            ? Long.toString(number.longValue())
            : number.unscaledValue().toString();
    int end = digits.length();
    while (end > 0 && digits.charAt(end - 1) == '0') {
      end--;
    }
    key.append('#')
        .append(digits, 0, end)
        .append('e')
        .append(end == 0 ? 0 : (long) digits.length() - end - number.scale())
        .append(';');
  }

  private static void appendKey(String text, StringBuilder key) {
    key.append('"').append(text.length()).append(':').append(text);
  }
}
