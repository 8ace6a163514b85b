package dev.tenon.engine.model.respell;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;

/** {@code required} as Draft 3's boolean on a property, and its other forms that are no list. */
final class RequiredFlags {
  private RequiredFlags() {}

  /** Takes the flag off a schema. Anywhere but on a property, true could mean several things. */
  static void dropOwn(SchemaEdit schema) {
    JsonValue flag = flagOf(schema.build());
    if (flag.equals(JsonValue.FALSE)) {
      schema.drop("required", "\"required\": false is read as not set");
    } else if (flag.equals(JsonValue.TRUE) && schema.holder.equals("properties")) {
      schema.drop(
          "required", "\"required\": true is read as this name in its object's \"required\"");
    }
  }

  /** Makes one list of the names that an object states, and of its properties' flags. */
  static void gather(SchemaEdit schema) {
    JsonObject properties =
        schema.get("properties") instanceof JsonObject members
            ? members
            : JsonValue.EMPTY_JSON_OBJECT;
    JsonValue stated = schema.get("required");
    if (stated instanceof JsonString name && properties.containsKey(name.getString())) {
      KeywordValues.readAs(schema, "required", name, Trees.array().add(name).build());
    } else if (JsonValue.EMPTY_JSON_OBJECT.equals(stated)) {
      schema.drop("required", "{} is read as []");
    }
    if (!(schema.build().getOrDefault("required", JsonValue.EMPTY_JSON_ARRAY)
        instanceof JsonArray listed)) {
      return;
    }
    Map<String, JsonValue> names = new LinkedHashMap<>();
    listed.forEach(name -> names.put(Trees.key(name), name));
    int distinct = names.size();
    if (distinct < listed.size()) {
      schema.report("required", "each name is read once");
    }
    properties.forEach(
        (name, member) -> {
          JsonValue flag = flagOf(member);
          if (flag.equals(JsonValue.TRUE)) {
            names.put(Trees.key(Trees.string(name)), Trees.string(name));
          } else if (flag.equals(JsonValue.FALSE)
              && names.containsKey(Trees.key(Trees.string(name)))) {
            throw schema.log.refuse(
                schema.at.child("properties").child(name).child("required"),
                "this is false, but the object's \"required\" lists " + Wording.quote(name));
          }
        });
    if (distinct < listed.size() || distinct < names.size()) {
      schema.put("required", Trees.array(names.values()));
    }
  }

  private static JsonValue flagOf(JsonValue schema) {
    return schema instanceof JsonObject text
        ? KeywordValues.flag(text.getOrDefault("required", JsonValue.NULL))
        : JsonValue.NULL;
  }
}
