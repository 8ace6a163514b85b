package dev.tenon.engine.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.JsonValue;

/** Writes compact JSON, with members in their order and every digit and character kept. */
public final class JsonWriter {
  private JsonWriter() {}

  public static byte[] bytes(JsonValue value) {
    return utf8(value.toString());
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

  /** A text as a JSON string, for messages. */
  public static String quote(String text) {
    return Trees.string(text).toString();
  }
}
