package dev.tenon.fuzz;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Random contracts, whose keywords meet in ways that people seldom write. */
record Schemas(Dice dice) {
  private static final String PLAIN =
      "type type type type enum const required required minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"
          + " minLength maxLength pattern format minItems maxItems uniqueItems minContains maxContains minProperties"
          + " maxProperties dependentRequired $ref default description nullable";
  private static final String NESTING =
      "properties properties properties properties additionalProperties additionalProperties patternProperties items items"
          + " prefixItems contains propertyNames allOf anyOf anyOf oneOf not if then else dependentSchemas"
          + " unevaluatedProperties unevaluatedItems";
  private static final String TYPES =
      "object object object array string integer number boolean null";
  private static final String EXTREME_SIZES =
      "19999 100000 1000000000 2147483647 2147483648 4294967296 9007199254740991 9223372036854775806"
          + " 9223372036854775807 9223372036854775808 1e30 1e999999999";
  private static final String EXTREME_NUMBERS =
      EXTREME_SIZES
          + " -2147483649 -9223372036854775809 1e399 1e-399 0e999999999 -1e999999999 1e-999999999";

  JsonObject contract() {
    Map<String, JsonValue> root = keywords(3);
    if (dice.oneIn(8)) {
      // Chance alone seldom gives a number both ends and a unit.
      root.put("type", Trees.string(dice.word("integer number")));
      Stream.of("minimum", "maximum").forEach(end -> root.put(end, value(end, 0)));
    }
    root.put("$defs", Trees.object().add("a", schema(2)).build());
    return Trees.object().add("name", "t").add("schema", Trees.object(root)).build();
  }

  JsonValue schema(int depth) {
    return dice.oneIn(10)
        ? (dice.oneIn(2) ? JsonValue.TRUE : JsonValue.FALSE)
        : Trees.object(keywords(depth));
  }

  private Map<String, JsonValue> keywords(int depth) {
    Map<String, JsonValue> keywords = new LinkedHashMap<>();
    dice.some(depth + 2, () -> keyword(depth))
        .forEach(each -> keywords.put(each, value(each, depth)));
    return keywords;
  }

  String keyword(int depth) {
    return dice.word(depth > 0 && dice.oneIn(2) ? NESTING : PLAIN);
  }

  JsonValue value(String keyword, int depth) {
    return switch (keyword) {
      case "type" ->
          Trees.strings(dice.some(2, () -> dice.word(TYPES)).stream().distinct().toList());
      case "enum" -> Trees.array(dice.some(4, () -> dice.value(dice.below(4) / 3)));
      case "const", "default" -> dice.value(1);
      case "required" -> names();
      case "dependentRequired" -> dice.object(this::names);
      case "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf" ->
          Library.json(
              dice.word(dice.oneIn(3) ? EXTREME_NUMBERS : "1 2 3 10 0.5 0.1 2.5 1 2 0 -1"));
      case "minLength",
          "maxLength",
          "minItems",
          "maxItems",
          "minContains",
          "maxContains",
          "minProperties",
          "maxProperties" ->
          Library.json(dice.word(dice.oneIn(4) ? EXTREME_SIZES : "0 1 1 2 2 3 2.0 40"));
      case "pattern" -> Trees.string(pattern());
      case "format" -> Trees.string(dice.word("date email uri uuid regex ipv4 duration other"));
      case "uniqueItems", "nullable" -> JsonValue.TRUE;
      case "description" -> Trees.string(dice.name());
      case "$ref" -> Trees.string(dice.word("# #/$defs/a #/$defs/a"));
      case "properties", "dependentSchemas" -> dice.object(() -> schema(depth - 1));
      case "patternProperties" ->
          Trees.object().add(pattern(), schema(depth - 1)).add(pattern(), schema(0)).build();
      case "allOf", "anyOf", "oneOf", "prefixItems" ->
          Trees.array(dice.some(3, () -> schema(depth - 1)));
      default -> schema(depth - 1);
    };
  }

  private JsonValue names() {
    return Trees.strings(dice.some(2, dice::name).stream().distinct().toList());
  }

  private String pattern() {
    return dice.oneIn(4) ? PatternTarget.pattern(dice, 2) : dice.word("^a b$ ^[a-c]+$ . ^$ \\d");
  }
}
