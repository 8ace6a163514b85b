package dev.tenon.engine.model.respell;

import static jakarta.json.JsonValue.EMPTY_JSON_OBJECT;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.text.Spelling;
import dev.tenon.engine.model.schema.SubschemaKeywords;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds members that a tool's schema lists without {@code properties}, which JSON Schema takes for
 * unknown keywords. At the root, or if one is required, the tool cannot work, and is refused. Other
 * tools are in use that way, so they keep their meaning and get a note.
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

  private static final List<JsonValue> EMPTY =
      List.of(EMPTY_JSON_OBJECT, JsonValue.EMPTY_JSON_ARRAY);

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

  static void check(SchemaEdit schema) {
    JsonObject text = schema.build();
    if (DESCRIBE_MEMBERS.stream()
            .anyMatch(keyword -> !EMPTY.contains(text.getOrDefault(keyword, EMPTY_JSON_OBJECT)))
        || !text.getString("type", "object").equalsIgnoreCase("object")) {
      return;
    }
    boolean isRoot = schema.holder.isEmpty();
    text.forEach(
        (key, value) -> {
          if (isMember(key, value, isRoot && !text.containsKey("properties"))) {
            String fault =
                "\"properties\" is missing: "
                    + Wording.shortened(JsonValues.quote(key))
                    + " looks like a member, but here it has no effect; write {\"type\": \"object\", \"properties\": {...}}";
            if (isRoot
                || (text.get("required") instanceof JsonArray required
                    && required.contains(JsonValues.string(key)))) {
              throw schema.log.refuse(schema.at.child(key), fault);
            }
            schema.report(key, fault);
          }
        });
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
