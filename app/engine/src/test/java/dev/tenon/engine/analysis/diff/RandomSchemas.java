package dev.tenon.engine.analysis.diff;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Schemas and instances over so few names and values that they often meet. */
final class RandomSchemas {
  private static final List<String> NAMES = List.of("a", "b", "ab", "c");
  private static final List<String> TYPES =
      List.of("object", "array", "string", "number", "integer", "boolean", "null");
  private static final List<String> PATTERNS =
      List.of("^a", "b$", "^[a-b]+$", "^.$", "^(?=a)..", "a|c");
  private static final List<String> TEXTS =
      List.of("", "a", "b", "ab", "c", "abc", "x", "2030-01-31");
  private static final List<String> NUMBERS =
      List.of("-1", "0", "0.5", "1", "1.5", "2", "3", "4", "6");

  /** Around the ends of int, long and double, and far too long to write out. */
  private static final List<String> EXTREMES =
      List.of(
          ("2147483647 2147483648 4294967296 -2147483649 9007199254740991 9223372036854775807"
                  + " 9223372036854775808 1e30 1e399 1e400 1e-399 1e999999999 -1e999999999 1e-999999999")
              .split(" ", -1));

  private final Random random;
  private final boolean extreme;

  /** Keywords for one kind of value mostly meet only their own, so each pair has a theme. */
  private final List<String> keywords = new ArrayList<>();

  private final int theme;

  RandomSchemas(Random random) {
    this(random, false);
  }

  /** If {@code extreme} is set, half of all bounds, divisors, sizes and numbers are. */
  RandomSchemas(Random random, boolean extreme) {
    this.random = random;
    this.extreme = extreme;
    this.theme = random.nextInt(4);
    keywords.addAll(
        List.of(
            "type", "type", "enum", "const", "allOf", "anyOf", "oneOf", "oneOf", "not", "if",
            "minimum"));
    String themed =
        switch (theme) {
          case 0 ->
              "maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength pattern pattern format";
          case 1 ->
              "items items prefixItems prefixItems contains minItems maxItems uniqueItems unevaluatedItems";
          default ->
              "properties properties properties properties required required additionalProperties patternProperties propertyNames"
                  + " minProperties maxProperties dependentRequired dependentSchemas unevaluatedProperties unevaluatedProperties";
        };
    keywords.addAll(List.of(themed.split(" ", -1)));
  }

  JsonObject schema() {
    return object(3, false);
  }

  /** The schema with one keyword added, dropped or replaced, at any depth. */
  JsonObject edited(JsonObject schema) {
    Map<String, JsonValue> members = new LinkedHashMap<>(schema);
    String keyword = members.isEmpty() ? "" : pick(List.copyOf(members.keySet()));
    JsonValue value = members.get(keyword);
    boolean descends = random.nextInt(4) > 0;
    if (descends && keyword.matches("(all|any|one)Of|prefixItems")) {
      List<JsonValue> items = new ArrayList<>(value.asJsonArray());
      int index = random.nextInt(items.size());
      items.set(index, editedPart(items.get(index)));
      members.put(keyword, Trees.array(items));
    } else if (descends && keyword.matches("properties|patternProperties|dependentSchemas")) {
      Map<String, JsonValue> named = new LinkedHashMap<>(value.asJsonObject());
      named.compute(pick(List.copyOf(named.keySet())), (name, part) -> editedPart(part));
      members.put(keyword, Trees.object(named));
    } else if (descends
        && keyword.matches("not|if|then|else|items|contains|additional.*|unevaluated.*")) {
      members.put(keyword, editedPart(value));
    } else if (random.nextBoolean()) {
      members.remove(keyword);
    } else {
      add(pick(keywords), members, 1, false);
    }
    return Trees.object(members);
  }

  private JsonValue editedPart(JsonValue part) {
    return part instanceof JsonObject object ? edited(object) : object(1, false);
  }

  private JsonValue subschema(int depth, boolean below) {
    return switch (random.nextInt(12)) {
      case 0 -> JsonValue.TRUE;
      case 1 -> JsonValue.FALSE;
      case 2, 3 -> below ? Trees.object().add("$ref", "#").build() : object(depth, false);
      default -> object(depth, below);
    };
  }

  private JsonObject object(int depth, boolean below) {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    for (int count = 1 + random.nextInt(Math.max(1, depth + 1)); count > 0; count--) {
      add(
          depth <= 0 ? pick(List.of("type", "const", "enum", "minimum")) : pick(keywords),
          members,
          depth - 1,
          below);
    }
    return Trees.object(members);
  }

  private void add(String keyword, Map<String, JsonValue> members, int depth, boolean below) {
    members.put(
        keyword,
        switch (keyword) {
          case "type" -> Trees.strings(some(TYPES));
          case "enum" -> Trees.array(List.of(instance(1), instance(0)));
          case "const" -> instance(random.nextInt(2));
          case "allOf", "anyOf", "oneOf" -> several(() -> subschema(depth, below));
          case "prefixItems" -> several(() -> subschema(depth, true));
          case "not", "if" -> subschema(depth, below);
          case "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum" ->
              numberOr(pick(NUMBERS), ".*");
          case "multipleOf" -> numberOr(pick(List.of("0.5", "1", "1.5", "2", "3")), "[^-].*");
          case "pattern" -> Trees.string(pick(PATTERNS));
          case "format" -> Trees.string(pick(List.of("date", "hostname")));
          case "uniqueItems" -> JsonValue.TRUE;
          case "required" -> Trees.strings(some(NAMES));
          case "properties" -> keyed(NAMES, () -> subschema(depth, true));
          case "patternProperties" -> keyed(PATTERNS, () -> subschema(depth, true));
          case "dependentSchemas" -> keyed(NAMES, () -> subschema(depth, below));
          case "dependentRequired" -> keyed(NAMES, () -> Trees.strings(some(NAMES)));
          case "propertyNames" ->
              (random.nextBoolean()
                      ? Trees.object().add("pattern", pick(PATTERNS))
                      : Trees.object().add("enum", Trees.strings(some(NAMES))))
                  .build();
          default ->
              keyword.matches("m(in|ax).*")
                  ? numberOr("" + random.nextInt(4), "[^-]*")
                  : random.nextInt(3) == 0 ? JsonValue.FALSE : subschema(depth, true);
        });
    if (keyword.equals("if")) {
      some(List.of("then", "else")).forEach(each -> members.put(each, subschema(depth, below)));
    } else if (keyword.equals("contains") && random.nextBoolean()) {
      some(List.of("minContains", "maxContains")).forEach(each -> add(each, members, depth, below));
    }
  }

  JsonValue instance(int depth) {
    if (depth > 0 && theme > 0 && random.nextInt(5) > 0) {
      int size = random.nextInt(4);
      Map<String, JsonValue> members = new LinkedHashMap<>();
      List<JsonValue> items =
          Stream.generate(() -> instance(random.nextInt(depth))).limit(size).toList();
      items.forEach(item -> members.put(random.nextInt(6) == 0 ? pick(TEXTS) : pick(NAMES), item));
      return theme == 1 ? Trees.array(items) : Trees.object(members);
    }
    return switch (random.nextInt(5)) {
      case 0, 1 -> numberOr(pick(NUMBERS), ".*");
      case 2, 3 -> Trees.string(pick(TEXTS));
      default ->
          pick(
              List.of(
                  JsonValue.NULL,
                  JsonValue.TRUE,
                  JsonValue.FALSE,
                  JsonValue.EMPTY_JSON_OBJECT,
                  JsonValue.EMPTY_JSON_ARRAY));
    };
  }

  private JsonArray several(Supplier<JsonValue> each) {
    return Trees.array(Stream.generate(each).limit(1 + random.nextInt(3)).toList());
  }

  private JsonObject keyed(List<String> keys, Supplier<JsonValue> each) {
    JsonObjectBuilder object = Trees.object();
    some(keys).forEach(key -> object.add(key, each.get()));
    return object.build();
  }

  /** The usual number, or an extreme one whose spelling matches. */
  private JsonValue numberOr(String usual, String spelling) {
    String text =
        extreme && random.nextBoolean()
            ? pick(EXTREMES.stream().filter(each -> each.matches(spelling)).toList())
            : usual;
    return Trees.number(new BigDecimal(text));
  }

  private List<String> some(List<String> all) {
    return Stream.of(pick(all), pick(all)).distinct().toList();
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
