package dev.tenon.engine.model.respell;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Dialect;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A schema that is a Protocol Buffers message, as an SDK dumps it. Its keywords may be in snake
 * case, which in any other schema makes them unknown keywords.
 */
final class SdkDumps {
  /** In the order of their numbers. */
  private static final List<String> TYPES =
      List.of(
          "TYPE_UNSPECIFIED", "STRING", "NUMBER", "INTEGER", "BOOLEAN", "ARRAY", "OBJECT", "NULL");

  private static final Pattern UNDERSCORE = Pattern.compile("_([a-z]?)");

  private SdkDumps() {}

  static boolean isDump(JsonObject schema, boolean inTool) {
    return TYPES.contains(schema.getString("type", ""))
        || (inTool && (TYPES.contains(schema.getString("type_", "")) || typeNumber(schema) >= 0));
  }

  static boolean isField(String key) {
    String keyword = keyword(key);
    return Dialect.UNDECLARED.knows(keyword)
        || keyword.equals("propertyOrdering")
        || keyword.equals("example");
  }

  /** The dumps that write {@code type_} give every field that is not set its zero value. */
  static boolean isZero(JsonObject schema, String key, JsonValue value) {
    return schema.containsKey("type_")
        && Dialect.UNDECLARED.knows(keyword(key))
        && (value.equals(JsonValue.EMPTY_JSON_ARRAY)
            || value.equals(Trees.string(key.matches("m(in|ax)_.*") ? "0" : "")));
  }

  static void keywords(SchemaEdit schema) {
    int number = typeNumber(schema.build());
    if (number >= 0) {
      schema.put("type_", Trees.string(TYPES.get(number)));
    }
    schema.forEach(
        (key, value) -> {
          String keyword = keyword(key);
          if (keyword.equals(key) || !isField(key)) {
            return;
          }
          JsonValue other = schema.get(keyword);
          if (other != null && !JsonValues.same(value, other)) {
            throw schema.log.refuse(
                schema.at.child(key),
                "give only one of " + Wording.names(List.of(key, keyword), "and"));
          }
          schema.rename(key, keyword, Wording.quote(key) + " is read as " + Wording.quote(keyword));
        });
  }

  private static int typeNumber(JsonObject schema) {
    return schema.get("type_") instanceof JsonNumber number
        ? "01234567".indexOf(number.toString().length() == 1 ? number.toString() : "-")
        : -1;
  }

  private static String keyword(String key) {
    if (key.equals("ref") || key.equals("defs")) {
      return "$" + key;
    }
    return key.indexOf('_') <= 0
        ? key
        : UNDERSCORE.matcher(key).replaceAll(each -> each.group(1).toUpperCase(Locale.ROOT));
  }
}
