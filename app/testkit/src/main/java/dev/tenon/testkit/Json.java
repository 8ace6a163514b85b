package dev.tenon.testkit;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Short ways to write JSON, and a layout for people to read. */
final class Json {
  private static final Tenon READER = Tenon.builder().onlyPlugins().build();
  private static final int WIDTH = 100;

  private Json() {}

  static JsonValue read(String text) {
    return read(JsonValues.utf8(text));
  }

  static JsonValue read(byte[] text) {
    return READER.parse(text);
  }

  /** Keys and values in turn. */
  static JsonObject object(Object... members) {
    return with(JsonValue.EMPTY_JSON_OBJECT, members);
  }

  static JsonObject with(JsonObject base, Object... members) {
    Map<String, JsonValue> all = new LinkedHashMap<>(base);
    for (int index = 0; index < members.length; index += 2) {
      all.put((String) members[index], of(members[index + 1]));
    }
    return JsonValues.object(all);
  }

  static JsonObject without(JsonObject base, String key) {
    return JsonValues.JSON.createObjectBuilder(base).remove(key).build();
  }

  static JsonValue of(Object value) {
    if (value instanceof JsonValue json) {
      return json;
    }
    if (value instanceof Boolean flag) {
      return flag ? JsonValue.TRUE : JsonValue.FALSE;
    }
    if (value instanceof Number number) {
      return JsonValues.JSON.createValue(new BigDecimal(number.toString()));
    }
    if (value instanceof Collection<?> items) {
      return JsonValues.array(items.stream().map(Json::of).toList());
    }
    if (value instanceof Map<?, ?> members) {
      Map<String, JsonValue> all = new LinkedHashMap<>();
      members.forEach((key, member) -> all.put((String) key, of(member)));
      return JsonValues.object(all);
    }
    return JsonValues.string((String) value);
  }

  /** The items of a member that may be missing. */
  static List<JsonValue> items(JsonObject parent, String key) {
    return parent.get(key) instanceof JsonArray items ? items : List.of();
  }

  /** The members of a member that may be missing. */
  static JsonObject members(JsonObject parent, String key) {
    return parent.get(key) instanceof JsonObject object ? object : JsonValue.EMPTY_JSON_OBJECT;
  }

  /** Whatever fits on a line stays on one, so that a small schema is seen at a glance. */
  static String readable(JsonValue value) {
    return layout(value, "") + "\n";
  }

  private static String layout(JsonValue value, String indent) {
    String inner = indent + "  ";
    List<String> parts = new ArrayList<>();
    if (value instanceof JsonObject object) {
      object.forEach((key, member) -> parts.add(of(key) + ": " + layout(member, inner)));
    } else if (value instanceof JsonArray array) {
      array.forEach(item -> parts.add(layout(item, inner)));
    } else {
      return value.toString();
    }
    String open = value instanceof JsonObject ? "{" : "[";
    String close = value instanceof JsonObject ? "}" : "]";
    String line = open + String.join(", ", parts) + close;
    return indent.length() + line.length() <= WIDTH && !line.contains("\n")
        ? line
        : parts.stream()
            .collect(Collectors.joining(",\n" + inner, open + "\n" + inner, "\n" + indent + close));
  }
}
