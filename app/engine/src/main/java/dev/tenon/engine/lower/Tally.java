package dev.tenon.engine.lower;

import dev.tenon.engine.json.FlatObject;
import dev.tenon.engine.json.Kind;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;

/** What a written schema uses of the things that vendors limit. A definition counts once. */
public record Tally(int properties, int optional, int unions, int enumValues, long characters) {

  public static Tally of(JsonObject schema) {
    Counter counter = new Counter();
    counter.visit(schema);
    return new Tally(
        counter.properties,
        counter.optional,
        counter.unions,
        counter.enumValues,
        counter.characters);
  }

  /** The characters that a literal counts for. */
  static int length(JsonValue literal) {
    return literal instanceof JsonString text
        ? text.getString().length()
        : literal.toString().length();
  }

  private static final class Counter {
    int properties;
    int optional;
    int unions;
    int enumValues;
    long characters;

    void visit(JsonValue value) {
      Kind kind = Kind.of(value);
      if (kind == Kind.ARRAY) {
        value.asJsonArray().forEach(this::visit);
      } else if (kind == Kind.OBJECT) {
        FlatObject schema = FlatObject.of(value);
        schema.forEach((keyword, each) -> count(schema, keyword, each));
        JsonValue type = schema.getOrDefault("type", JsonValue.NULL);
        boolean several = Kind.of(type) == Kind.ARRAY && type.asJsonArray().size() > 1;
        unions += several || schema.containsKey("anyOf") ? 1 : 0;
      }
    }

    private void count(JsonObject schema, String keyword, JsonValue value) {
      switch (keyword) {
        case "properties", "$defs" -> {
          JsonObject members = value.asJsonObject();
          members.forEach(
              (name, member) -> {
                characters += name.length();
                visit(member);
              });
          if (keyword.equals("properties")) {
            properties += members.size();
            optional +=
                Math.max(
                    0,
                    members.size()
                        - (schema.get("required") instanceof JsonArray names ? names.size() : 0));
          }
        }
        case "enum" -> {
          enumValues += value.asJsonArray().size();
          value.asJsonArray().forEach(literal -> characters += length(literal));
        }
        case "const" -> characters += length(value);
        case "items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf" ->
            visit(value);
        default -> {}
      }
    }
  }
}
