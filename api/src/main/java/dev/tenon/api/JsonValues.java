package dev.tenon.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import jakarta.json.spi.JsonProvider;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Builds, compares and writes JSON. Text is compact, with every digit and character kept. */
public final class JsonValues {
  /** The one provider: the static methods of {@code jakarta.json.Json} look one up on each call. */
  public static final JsonProvider JSON = JsonProvider.provider();

  private JsonValues() {}

  public static JsonObjectBuilder object() {
    return JSON.createObjectBuilder();
  }

  public static JsonObject object(Map<String, ? extends JsonValue> members) {
    return JSON.createObjectBuilder(members).build();
  }

  public static JsonArray array(Collection<? extends JsonValue> items) {
    return JSON.createArrayBuilder(items).build();
  }

  public static JsonString string(String text) {
    return JSON.createValue(text);
  }

  /** Equality as JSON Schema means it: key order and the spelling of numbers do not count. */
  public static boolean same(JsonValue left, @Nullable JsonValue right) {
    if (left instanceof JsonNumber a && right instanceof JsonNumber b) {
      return a.bigDecimalValue().compareTo(b.bigDecimalValue()) == 0;
    }
    if (left instanceof JsonArray a && right instanceof JsonArray b) {
      boolean same = a.size() == b.size();
      for (int index = 0; same && index < a.size(); index++) {
        same = same(a.get(index), b.get(index));
      }
      return same;
    }
    if (left instanceof JsonObject a && right instanceof JsonObject b) {
      for (Map.Entry<String, JsonValue> member : a.entrySet()) {
        if (!same(member.getValue(), b.get(member.getKey()))) {
          return false;
        }
      }
      return a.size() == b.size();
    }
    return left.equals(right);
  }

  /** The name that a misspelt key probably meant. */
  public static Optional<String> nearestName(String key, Collection<String> names) {
    return InstalledProvider.get().nearestName(key, names);
  }

  /**
   * The text of each member, found without building it. Null for anything but a well-formed object
   * of at most 32 members in UTF-8 without a byte order mark. A key that is repeated inside a
   * member is noticed only when that member is parsed.
   */
  public static @Nullable Map<String, byte[]> memberTexts(byte[] json, Limits limits) {
    return InstalledProvider.get().memberTexts(json, limits);
  }

  /** The value's text in UTF-8. */
  public static byte[] bytes(JsonValue value) {
    return InstalledProvider.get().write(value);
  }

  public static String text(JsonValue value) {
    return new String(bytes(value), UTF_8);
  }

  /** Encodes JSON text. Half of a surrogate pair, which UTF-8 cannot hold, becomes an escape. */
  public static byte[] utf8(String json) {
    StringBuilder escaped = null;
    int copied = 0;
    for (int index = 0; index < json.length(); index++) {
      char unit = json.charAt(index);
      if (!Character.isSurrogate(unit)) {
        continue;
      }
      if (Character.isSupplementaryCodePoint(json.codePointAt(index))) {
        index++;
      } else {
        escaped = escaped == null ? new StringBuilder() : escaped;
        escaped.append(json, copied, index).append("\\u").append(Integer.toHexString(unit));
        copied = index + 1;
      }
    }
    return (escaped == null ? json : escaped.append(json, copied, json.length()).toString())
        .getBytes(UTF_8);
  }

  /** An enum constant as JSON spells it. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** A text as a JSON string, for messages. */
  public static String quote(String text) {
    return string(text).toString();
  }
}
