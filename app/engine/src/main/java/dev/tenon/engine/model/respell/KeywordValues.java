package dev.tenon.engine.model.respell;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.pattern.InlineFlags;
import dev.tenon.engine.base.pattern.InvalidPatternException;
import dev.tenon.engine.model.schema.Dialect;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Values that their keyword does not take, but that can mean only one thing there. */
final class KeywordValues {
  private static final Pattern NUMBER =
      Pattern.compile("-?[0-9]{1,40}(\\.[0-9]{1,40})?([eE][+-]?[0-9]{1,3})?");

  private KeywordValues() {}

  /** Go, Java and .NET write null for what is not set. In two keywords, null is data. */
  static void dropUnset(SchemaEdit schema, boolean dump) {
    JsonObject text = schema.build();
    // YAML reads the name of the type as the value, so a lone {"type": null} may mean either.
    if (text.size() == 1 && Trees.isNull(text.get("type")) && schema.holder.endsWith("Of")) {
      return;
    }
    List<String> unset = new ArrayList<>(0);
    text.forEach(
        (key, value) -> {
          boolean isUnset =
              Trees.isNull(value)
                  ? Dialect.UNDECLARED.knows(key) || (dump && SdkDumps.isField(key))
                  : dump && SdkDumps.isZero(text, key, value);
          if (isUnset && !key.equals("const") && !key.equals("default")) {
            unset.add(key);
          }
        });
    if (!unset.isEmpty()) {
      // A dump has a score of these in every subschema, so they are reported together.
      schema.report(
          unset.get(0),
          Wording.names(unset, "and") + (unset.size() == 1 ? " is" : " are") + " read as not set");
      unset.forEach(schema::remove);
    }
  }

  static void read(SchemaEdit schema) {
    schema.forEach(
        (keyword, value) -> {
          switch (keyword) {
            case "allOf", "prefixItems" -> {
              if (value.equals(JsonValue.EMPTY_JSON_ARRAY)) {
                schema.drop(keyword, "[] is read as not set");
              }
            }
            case "items" -> {
              if (value.equals(JsonValue.EMPTY_JSON_ARRAY) && schema.has("additionalItems")) {
                schema.remove(keyword);
                schema.rename(
                    "additionalItems", keyword, "after \"items\": [], this is read as \"items\"");
              }
            }
            case "minLength",
                "maxLength",
                "minItems",
                "maxItems",
                "minProperties",
                "maxProperties",
                "minContains",
                "maxContains",
                "minimum",
                "maximum",
                "exclusiveMinimum",
                "exclusiveMaximum",
                "multipleOf" -> {
              if (value instanceof JsonString text && NUMBER.matcher(text.getString()).matches()) {
                readAs(schema, keyword, value, Trees.number(new BigDecimal(text.getString())));
              }
            }
            case "additionalProperties", "uniqueItems", "nullable" ->
                readAs(schema, keyword, value, flag(value));
            case "pattern" -> {
              if (value instanceof JsonString text) {
                String plain = plain(text.getString(), schema.at.child(keyword), schema.log);
                if (!plain.equals(text.getString())) {
                  schema.read(keyword, Trees.string(plain), inEcma(plain));
                }
              }
            }
            case "patternProperties" -> {
              if (value instanceof JsonObject patterns) {
                patternKeys(
                    schema, new SchemaEdit(patterns, schema.at.child(keyword), "", schema.log));
              }
            }
            default -> {}
          }
        });
  }

  /** Some vendors list only strings, and so quote the numbers of a numeric type. */
  static void quotedEnum(SchemaEdit schema) {
    if (schema.get("type") instanceof JsonString type
        && List.of("integer", "number").contains(type.getString())
        && schema.get("enum") instanceof JsonArray listed
        && listed.stream()
            .allMatch(
                each ->
                    each instanceof JsonString text
                        && NUMBER.matcher(text.getString()).matches())) {
      readAs(
          schema,
          "enum",
          listed,
          Trees.array(
              listed.getValuesAs(JsonString::getString).stream()
                  .map(text -> Trees.number(new BigDecimal(text)))
                  .toList()));
    }
  }

  /** The boolean that a string spells, or else the value itself. */
  static JsonValue flag(JsonValue value) {
    return switch (value instanceof JsonString text ? text.getString() : "") {
      case "true", "True" -> JsonValue.TRUE;
      case "false", "False" -> JsonValue.FALSE;
      default -> value;
    };
  }

  static JsonArray distinct(Stream<JsonValue> values) {
    Map<String, JsonValue> byKey = new LinkedHashMap<>();
    values.forEach(value -> byKey.putIfAbsent(Trees.key(value), value));
    return Trees.array(byKey.values());
  }

  static void readAs(SchemaEdit schema, String keyword, JsonValue value, JsonValue meant) {
    if (!meant.equals(value)) {
      schema.read(keyword, meant, quoted(value) + " is read as " + quoted(meant));
    }
  }

  private static void patternKeys(SchemaEdit schema, SchemaEdit patterns) {
    patterns.forEach(
        (pattern, value) -> {
          String plain = plain(pattern, patterns.at.child(pattern), schema.log);
          if (!plain.equals(pattern)) {
            // Two spellings of one pattern need two keys.
            while (patterns.has(plain)) {
              plain = "(?:" + plain + ")";
              schema.log.budget.spend(plain.length());
            }
            patterns.rename(pattern, plain, inEcma(plain));
            schema.put("patternProperties", patterns.build());
          }
        });
  }

  private static String plain(String pattern, Location at, ReadingLog log) {
    try {
      return InlineFlags.expand(pattern, log.budget);
    } catch (InvalidPatternException e) {
      throw log.refuse(at, "the pattern cannot be used: " + e.getMessage());
    }
  }

  private static String inEcma(String plain) {
    return "the pattern is read as ECMA-262's " + Wording.quote(plain);
  }

  private static String quoted(JsonValue value) {
    return Wording.shortened(value.toString());
  }
}
