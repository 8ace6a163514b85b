package dev.tenon.engine.model.admit;

import static jakarta.json.JsonValue.EMPTY_JSON_OBJECT;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.SubschemaKeywords;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a tool's schema that lists its members without {@code properties}. JSON Schema would take
 * them for unknown keywords, and accept everything.
 */
final class MissingProperties {
  /** With one of these, an unknown keyword is more likely a note or a home for definitions. */
  private static final Set<String> DESCRIBE_MEMBERS =
      Set.of("properties", "patternProperties", "$ref", "allOf", "anyOf", "oneOf", "enum", "const");

  /** Keywords whose value is data, which may look like anything. */
  private static final Set<String> HOLD_DATA = Set.of("default", "example", "examples");

  private static final Set<String> TYPE_NAMES =
      Set.of(
          "string", "number", "integer", "boolean", "array", "object", "str", "int", "float",
          "bool", "list", "dict");

  private MissingProperties() {}

  /**
   * At a tool's root, any other keyword whose value is a text or an object is taken for a member.
   */
  private static final Set<String> ROOT_NOTES =
      Set.of(
          "type",
          "title",
          "description",
          "format",
          "pattern",
          "name",
          "id",
          "version",
          "dependentRequired",
          "const",
          "_meta");

  private static void refuseHere(JsonValue schema, Location at, SchemaSource source) {
    boolean isRoot = at.parent() == null;
    if (!(schema instanceof JsonObject text)
        || DESCRIBE_MEMBERS.stream()
            .anyMatch(
                keyword -> !text.getOrDefault(keyword, EMPTY_JSON_OBJECT).equals(EMPTY_JSON_OBJECT))
        || !text.getString("type", "object").equalsIgnoreCase("object")) {
      return;
    }
    text.forEach(
        (key, value) -> {
          if (isMember(key, value, isRoot && !text.containsKey("properties"))) {
            throw new TenonException(
                Code.INVALID_CONTRACT,
                "\"properties\" is missing: "
                    + Wording.shortened(JsonValues.quote(key))
                    + " looks like a member, but here it would be ignored; write {\"type\": \"object\", \"properties\": {...}}",
                source.pointerTo(at.child(key)));
          }
        });
  }

  static void refuse(SchemaSource source) {
    refuse(source.schema(), source.root(), source);
  }

  private static void refuse(JsonValue schema, Location at, SchemaSource source) {
    refuseHere(schema, at, source);
    if (schema instanceof JsonArray list) {
      for (int index = 0; index < list.size(); index++) {
        refuse(list.get(index), at.child(Integer.toString(index)), source);
      }
    } else if (schema instanceof JsonObject text) {
      text.forEach(
          (keyword, value) -> {
            if (SubschemaKeywords.OF_SCHEMAS.contains(keyword)) {
              refuse(value, at.child(keyword), source);
            } else if (keyword.equals("properties") && value instanceof JsonObject members) {
              members.forEach(
                  (name, member) -> refuse(member, at.child(keyword).child(name), source));
            }
          });
    }
  }

  private static boolean isMember(String key, JsonValue value, boolean isRoot) {
    if (key.startsWith("x-")
        || key.startsWith("$")
        || HOLD_DATA.contains(key)
        || SubschemaKeywords.OF_SCHEMAS.contains(key)
        || SubschemaKeywords.OF_MAPS.contains(key)) {
      return false;
    }
    if ((isRoot
            && !ROOT_NOTES.contains(key)
            && (value instanceof JsonObject || value instanceof JsonString))
        || (value instanceof JsonObject
            && Spelling.nearest(key, Set.of("properties")).isPresent())) {
      return true;
    }
    if (value instanceof JsonObject inner) {
      return namesType(inner.get("type"))
          || Stream.of("$ref", "enum", "anyOf", "oneOf", "allOf", "properties", "description")
              .anyMatch(inner::containsKey);
    }
    // The shorthand {"city": "string"}.
    return !Set.of("type", "title", "description", "format", "name", "id").contains(key)
        && value instanceof JsonString
        && namesType(value);
  }

  private static boolean namesType(@Nullable JsonValue type) {
    return type instanceof JsonArray several
        ? several.stream().anyMatch(MissingProperties::namesType)
        : type instanceof JsonString name
            && TYPE_NAMES.contains(name.getString().toLowerCase(Locale.ROOT));
  }
}
