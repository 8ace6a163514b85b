package dev.tenon.testkit;

import static dev.tenon.testkit.Json.object;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;

/** Generates schemas that hold no other schema. */
record LeafSchemaGenerator(RandomChoices choices) {
  /** Schemas with a constraint that some vendor lacks, each with values that satisfy it. */
  private static final List<JsonObject> CONSTRAINED =
      Json.read(
              """
              [{"type": "string", "minLength": 1, "maxLength": 3, "of": ["a", "🦉🦉🦉"]},
               {"type": "string", "pattern": "^[a-z]+$", "of": ["elm", "z"]},
               {"type": "string", "pattern": "^(?!x)\\\\w+$", "of": ["oak"]},
               {"type": "string", "pattern": "^(.)\\\\1\\\\b", "of": ["aa"]},
               {"type": "string", "pattern": "^\\\\p{L}{1,200}$", "of": ["größe"]},
               {"type": "string", "format": "date", "of": ["2024-02-29"]},
               {"type": "string", "format": "date-time", "of": ["2024-02-29T23:59:01.5+02:00"]},
               {"type": "string", "format": "uri", "of": ["urn:x:1", "https://example.org/?a=%20#b"]},
               {"type": "string", "format": "uuid", "of": ["3F2504E0-4f89-11d3-9a0c-0305e82c3301"]},
               {"type": "string", "format": "json-pointer", "of": ["", "/a~1b/0"]},
               {"type": "string", "not": {"const": "red"}, "of": ["green", ""]},
               {"type": "integer", "minimum": 1, "maximum": 9, "of": [1, 9, 4.0]},
               {"type": "integer", "exclusiveMinimum": 0.5, "multipleOf": 3, "of": [3, 9007199254740993]},
               {"type": "number", "exclusiveMaximum": 1, "multipleOf": 0.01, "of": [0.99, -4.1]},
               {"type": ["string", "integer"], "maxLength": 2, "minimum": 0, "of": ["7", 7]},
               {"type": ["boolean", "null"], "default": true, "of": [false, null]},
               {"type": "object", "of": [{}, {"a": [null], "": {"b": 1}}]},
               {"type": "array", "of": [[], [1, "1", [null]]]},
               {"type": ["object", "string"], "of": [{}, "{}"]},
               {"type": "null", "of": [null]}]
              """)
          .asJsonArray()
          .getValuesAs(JsonObject.class);

  GeneratedSchema any() {
    return switch (choices.below(12)) {
      case 0, 1 -> text();
      case 2 -> new GeneratedSchema(object("type", "number"), referencesLeft -> choices.number());
      case 3 ->
          new GeneratedSchema(
              object("type", "boolean"), referencesLeft -> Json.of(choices.oneIn(2)));
      case 4 -> new GeneratedSchema(object(), referencesLeft -> choices.value(2));
      case 5 -> listed(choices.several(1, 5, choices::text)).with("type", "string");
      case 6 -> listed(choices.several(1, 4, () -> choices.value(1)));
      case 7 -> constant(choices.value(1));
      default -> constrained();
    };
  }

  GeneratedSchema text() {
    return new GeneratedSchema(object("type", "string"), referencesLeft -> choices.text());
  }

  GeneratedSchema listed(List<JsonValue> values) {
    return new GeneratedSchema(
        object("enum", values.stream().distinct().toList()),
        referencesLeft -> choices.pick(values));
  }

  static GeneratedSchema constant(JsonValue value) {
    return new GeneratedSchema(object("const", value), referencesLeft -> value);
  }

  private GeneratedSchema constrained() {
    JsonObject entry = choices.pick(CONSTRAINED);
    return new GeneratedSchema(
        Json.without(entry, "of"), referencesLeft -> choices.pick(Json.items(entry, "of")));
  }
}
