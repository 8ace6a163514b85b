package dev.tenon.engine.model.respell;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Location;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The keywords of OpenAPI and of its subsets, which JSON Schema would ignore or refuse. */
final class OpenApiKeywords {
  private static final JsonString NULL = Trees.string("null");

  /** These describe or name the whole value, null included. */
  private static final Set<String> ABOUT_WHOLE =
      Set.of(
          "title",
          "description",
          "default",
          "example",
          "examples",
          "deprecated",
          "readOnly",
          "writeOnly",
          "definitions",
          "$defs",
          "$comment",
          "$schema",
          "$id",
          "$anchor",
          "$dynamicAnchor");

  private OpenApiKeywords() {}

  /** Makes a union with null where adding null to {@code type} would not let it through. */
  static void nullable(SchemaEdit schema, boolean dump) {
    JsonValue nullable = schema.get("nullable");
    if (nullable == null
        || !KeywordValues.flag(nullable).equals(JsonValue.TRUE)
        || schema.holder.isEmpty()
        || !(Stream.of("$ref", "allOf", "anyOf", "oneOf").anyMatch(schema::has)
            || (dump && Stream.of("ref", "any_of", "enum").anyMatch(schema::has)))) {
      return;
    }
    ReadingLog log = schema.log;
    String origin = log.origin(schema.at);
    Location union = schema.at.child("anyOf");
    schema.drop("nullable", "\"nullable\" is read as a union of this schema and null");
    JsonObjectBuilder value = Trees.object();
    schema.forEach(
        (key, member) -> {
          if (!ABOUT_WHOLE.contains(key) && !key.startsWith("x-")) {
            log.move(log.origin(schema.at.child(key)), union.child("0").child(key));
            value.add(key, member);
            schema.remove(key);
          }
        });
    log.derive(origin + "/nullable", union);
    log.derive(origin, union.child("0"));
    schema.put("anyOf", Trees.array().add(value).add(Trees.object().add("type", NULL)).build());
  }

  /** Where no draft is declared, the loader does this itself. */
  static void nullableType(SchemaEdit schema) {
    JsonValue type = schema.get("type");
    if (type != null && JsonValue.TRUE.equals(schema.get("nullable"))) {
      List<JsonValue> names = type instanceof JsonArray several ? several : List.of(type);
      schema.put("type", KeywordValues.distinct(Stream.concat(names.stream(), Stream.of(NULL))));
      schema.drop("nullable", "\"nullable\" is read as \"null\" in \"type\"");
    }
  }

  /** Draft 4's booleans, which the loader also reads where no draft is declared. */
  static void exclusiveBounds(SchemaEdit schema) {
    exclusive(schema, "exclusiveMinimum", "minimum");
    exclusive(schema, "exclusiveMaximum", "maximum");
  }

  private static void exclusive(SchemaEdit schema, String flag, String bound) {
    if (JsonValue.FALSE.equals(schema.get(flag))) {
      schema.drop(flag, "false is read as not set");
    } else if (JsonValue.TRUE.equals(schema.get(flag))
        && schema.get(bound) instanceof JsonNumber number) {
      schema.read(flag, number, "true is read as the value of \"" + bound + "\"");
      schema.remove(bound);
    }
  }

  /** Those that do not bear on which values are valid. */
  static void notes(SchemaEdit schema) {
    JsonValue example = schema.get("example");
    if (example != null && !Trees.isNull(example) && !schema.has("examples")) {
      schema.rename("example", "examples", "\"example\" is read as the one item of \"examples\"");
      schema.put("examples", Trees.array().add(example).build());
      Location examples = schema.at.child("examples");
      schema.log.derive(schema.log.origin(examples), examples.child("0"));
    }
    if (schema.has("enum") && Trees.string("enum").equals(schema.get("format"))) {
      schema.drop("format", "\"enum\" is read as no format");
    }
    if (schema.get("propertyOrdering") instanceof JsonArray order
        && schema.get("properties") instanceof JsonObject properties) {
      Map<String, JsonValue> ordered = new LinkedHashMap<>();
      for (JsonValue each : order) {
        if (each instanceof JsonString name) {
          ordered.computeIfAbsent(name.getString(), properties::get);
        }
      }
      ordered.putAll(properties);
      schema.put("properties", Trees.object(ordered));
      schema.drop("propertyOrdering", "this is read as the order of \"properties\"");
    }
  }
}
