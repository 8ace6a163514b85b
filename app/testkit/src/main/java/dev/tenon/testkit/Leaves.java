package dev.tenon.testkit;

import static dev.tenon.testkit.Json.object;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;

/** Generates schemas that hold no other schema. */
record Leaves(Dice dice) {
  /** Schemas with a constraint that some vendor lacks, each beside values that keep it. */
  private static final List<JsonObject> CONSTRAINED =
      Json.READER
          .read(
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

  Shape any() {
    return switch (dice.below(12)) {
      case 0, 1 -> text();
      case 2 -> new Shape(object("type", "number"), fuel -> dice.number());
      case 3 -> new Shape(object("type", "boolean"), fuel -> Json.of(dice.oneIn(2)));
      case 4 -> new Shape(object(), fuel -> dice.value(2));
      case 5 -> listed(dice.several(1, 5, dice::text)).with("type", "string");
      case 6 -> listed(dice.several(1, 4, () -> dice.value(1)));
      case 7 -> constant(dice.value(1));
      default -> constrained();
    };
  }

  Shape text() {
    return new Shape(object("type", "string"), fuel -> dice.text());
  }

  Shape listed(List<JsonValue> values) {
    return new Shape(
        object("enum", values.stream().distinct().toList()), fuel -> dice.pick(values));
  }

  static Shape constant(JsonValue value) {
    return new Shape(object("const", value), fuel -> value);
  }

  private Shape constrained() {
    JsonObject entry = dice.pick(CONSTRAINED);
    return new Shape(Json.without(entry, "of"), fuel -> dice.pick(Json.items(entry, "of")));
  }
}
