package dev.tenon.testkit;

import static dev.tenon.testkit.EmittedSchema.strings;
import static dev.tenon.testkit.EmittedSchema.types;

import dev.tenon.spi.RegexFeature;
import dev.tenon.spi.Revision;
import dev.tenon.spi.Trait;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks an emitted schema against the traits that its revision states. */
final class TraitChecks {
  private static final Set<String> BASIC =
      Set.of(
          "type",
          "description",
          "properties",
          "required",
          "additionalProperties",
          "items",
          "enum",
          "anyOf",
          "$ref",
          "$defs");
  private static final Pattern CLASS_OR_ESCAPE = Pattern.compile("\\\\.|\\[(?:\\\\.|[^]\\\\])*+]");
  private static final Pattern ESCAPE = Pattern.compile("\\\\.");
  private static final Pattern LOOKAROUND = Pattern.compile("\\(\\?<?[=!]");
  private static final Pattern REPEAT = Pattern.compile("\\{(?:\\d+,)?(\\d+),?}");

  private static final Pattern GRAMMAR_CLASS =
      Pattern.compile("\\[(?:\\\\[xu\\[\\]\\\\]|[^]\\\\])++]");
  private static final Pattern BEYOND_GRAMMAR = Pattern.compile("[^ -~]|[\\\\.^$\"\\[]|[(*+?}]\\?");

  private final Revision revision;
  private final EmittedSchema outline;
  private final List<JsonObject> schemas;

  private TraitChecks(Revision revision, JsonObject schema) {
    this.revision = revision;
    this.outline = new EmittedSchema(schema);
    this.schemas = outline.schemas();
  }

  static void check(Revision revision, JsonObject schema, JsonObject tool) {
    TraitChecks rules = new TraitChecks(revision, schema);
    rules.vocabulary();
    rules.structure();
    rules.sizes();
    rules.grammar();
    if (tool.get("name") instanceof JsonString name
        && !fits(name.getString(), revision.get(Trait.TOOL_NAMES))) {
      throw breach(Trait.TOOL_NAMES, name);
    }
  }

  private void vocabulary() {
    each(
        Trait.KEYWORDS,
        schema ->
            schema.keySet().stream()
                .allMatch(
                    key ->
                        BASIC.contains(key)
                            || revision.get(Trait.KEYWORDS).contains(key)
                            || (key.equals("nullable") && revision.get(Trait.NULLABLE_KEYWORD))));
    each(Trait.NO_REFS, schema -> !schema.containsKey("$ref") && !schema.containsKey("$defs"));
    each(
        Trait.NULLABLE_KEYWORD,
        schema -> !(schema.get("type") instanceof JsonArray) && !types(schema).contains("null"));
    each(
        Trait.UPPER_CASE_TYPES,
        schema ->
            EmittedSchema.writtenTypes(schema).stream().allMatch(type -> type.matches("[A-Z]+")));
    each(
        Trait.FORMATS,
        schema ->
            !schema.containsKey("format")
                || revision.get(Trait.FORMATS).contains(schema.getString("format")));
    each(
        Trait.BARRED_REGEX,
        schema ->
            revision.get(Trait.BARRED_REGEX).stream()
                .noneMatch(feature -> uses(schema.getString("pattern", ""), feature)));
    each(
        Trait.PLAIN_ENUMS,
        schema ->
            Json.items(schema, "enum").stream()
                .allMatch(value -> value instanceof JsonString || value instanceof JsonNumber));
    each(
        Trait.STRING_ENUMS,
        schema -> Json.items(schema, "enum").stream().allMatch(JsonString.class::isInstance));
    each(
        Trait.RESERVED_NAMES,
        schema -> revision.get(Trait.RESERVED_NAMES).stream().noneMatch(names(schema)::contains));
    each(
        Trait.SINGLE_TYPE_ENUMS,
        schema -> !schema.containsKey("enum") || types(schema).size() <= 1);
    each(
        Trait.BARRED_IN_LITERALS,
        schema ->
            literals(schema)
                .filter(JsonString.class::isInstance)
                .flatMapToInt(literal -> text(literal).codePoints())
                .allMatch(point -> revision.get(Trait.BARRED_IN_LITERALS).indexOf(point) < 0));
    each(
        Trait.PROPERTY_NAMES,
        schema ->
            names(schema).stream()
                .allMatch(name -> fits(name, revision.get(Trait.PROPERTY_NAMES))));
  }

  private void structure() {
    JsonObject root = outline.root();
    // A vendor that is given every keyword is given the combinators beside the root's type too.
    boolean plain =
        !states(Trait.KEYWORDS) || Stream.of("anyOf", "enum", "const").noneMatch(root::containsKey);
    if (states(Trait.OBJECT_ROOT) && !(plain && types(root).equals(List.of("object")))) {
      throw breach(Trait.OBJECT_ROOT, root);
    }
    each(
        Trait.CLOSED_OBJECTS,
        schema ->
            !types(schema).contains("object")
                || JsonValue.FALSE.equals(schema.get("additionalProperties")));
    each(Trait.IMPLICITLY_CLOSED, schema -> !schema.containsKey("additionalProperties"));
    each(
        Trait.NO_EMPTY_OBJECTS,
        schema ->
            schema.equals(root) || !types(schema).contains("object") || !names(schema).isEmpty());
    each(Trait.ALL_REQUIRED, schema -> optional(schema) == 0);
    each(Trait.TYPED_VALUES, TraitChecks::isTyped);
    each(Trait.BARE_REFS, schema -> !schema.containsKey("$ref") || schema.size() == 1);
    boolean recursTooFreely =
        switch (revision.get(Trait.RECURSION)) {
          case ANYWHERE -> false;
          case IN_OPTIONAL_MEMBERS -> outline.recursInRequired();
          case NOWHERE -> outline.recurs();
        };
    if (recursTooFreely) {
      throw breach(Trait.RECURSION, root);
    }
  }

  private void sizes() {
    each(
        Trait.MAX_MIN_ITEMS,
        schema -> schema.getInt("minItems", 0) <= revision.get(Trait.MAX_MIN_ITEMS));
    each(
        Trait.MAX_BOUND,
        schema ->
            Stream.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
                .filter(schema::containsKey)
                .map(bound -> schema.getJsonNumber(bound).bigDecimalValue().abs())
                .allMatch(
                    size ->
                        size.compareTo(BigDecimal.valueOf(revision.get(Trait.MAX_BOUND))) <= 0));
    Trait.LongEnum longEnum = revision.get(Trait.LONG_ENUM);
    each(
        Trait.LONG_ENUM,
        schema ->
            Json.items(schema, "enum").size() <= longEnum.values()
                || length(literals(schema).map(TraitChecks::text)) <= longEnum.characters());
    atMost(Trait.MAX_DEPTH, states(Trait.MAX_DEPTH) ? outline.depth() : 0);
    atMost(Trait.MAX_PROPERTIES, total(schema -> names(schema).size()));
    atMost(Trait.MAX_OPTIONAL, outline.atEachUse(TraitChecks::optional));
    atMost(Trait.MAX_ENUM_VALUES, total(schema -> Json.items(schema, "enum").size()));
    atMost(
        Trait.MAX_UNIONS,
        outline.atEachUse(
            schema -> schema.containsKey("anyOf") || types(schema).size() > 1 ? 1 : 0));
    atMost(
        Trait.MAX_CHARACTERS,
        total(
            schema ->
                length(names(schema).stream())
                    + length(Json.members(schema, "$defs").keySet().stream())
                    + length(literals(schema).map(TraitChecks::text))));
  }

  private void grammar() {
    each(
        Trait.GRAMMAR_PATTERNS,
        schema -> suitsGrammar(schema.getString("pattern", "^$").replace("[\\s\\S]", "_")));
    each(Trait.JSON_TEXT_PATTERNS, schema -> suitsGrammar(schema.getString("pattern", "^$")));
    each(
        Trait.ONE_STRING_RULE,
        schema ->
            schema.keySet().stream()
                    .filter(key -> key.matches("pattern|format|m..Length"))
                    .map(key -> key.charAt(0))
                    .distinct()
                    .count()
                <= 1);
    each(
        Trait.MAX_COUNT,
        schema ->
            Stream.of("minLength", "maxLength", "minItems", "maxItems")
                .allMatch(key -> schema.getInt(key, 0) <= revision.get(Trait.MAX_COUNT)));
    each(
        Trait.INTEGER_BOUNDS,
        schema ->
            schema.keySet().stream()
                .filter(key -> key.endsWith("imum"))
                .map(key -> schema.getJsonNumber(key).bigDecimalValue().stripTrailingZeros())
                .allMatch(bound -> bound.scale() <= 0 && types(schema).contains("integer")));
    each(
        Trait.EXPLICITLY_OPEN,
        schema ->
            Stream.of("type", "anyOf", "$ref").anyMatch(schema::containsKey)
                && (!types(schema).contains("object")
                    || schema.containsKey("additionalProperties")));
    each(
        Trait.PLAIN_MAPS,
        schema ->
            names(schema).isEmpty() || !(schema.get("additionalProperties") instanceof JsonObject));
    each(Trait.SHARED_DEFINITIONS, schema -> !schema.getString("$ref", "").equals("#"));
  }

  private static boolean suitsGrammar(String pattern) {
    String bare = GRAMMAR_CLASS.matcher(pattern).replaceAll("_");
    return bare.matches("\\^.*\\$")
        && !BEYOND_GRAMMAR.matcher(bare.substring(1, bare.length() - 1)).find();
  }

  private boolean states(Trait<?> trait) {
    return revision.rules().stream()
        .anyMatch(rule -> rule.trait().id().equals(trait.id()) && !rule.value().equals(false));
  }

  private void each(Trait<?> trait, Predicate<JsonObject> keeps) {
    if (states(trait)) {
      for (JsonObject schema : schemas) {
        if (!keeps.test(schema)) {
          throw breach(trait, schema);
        }
      }
    }
  }

  private void atMost(Trait<Integer> trait, long count) {
    if (count > revision.get(trait)) {
      throw breach(trait, count + " is more than " + revision.get(trait));
    }
  }

  private long total(ToLongFunction<JsonObject> count) {
    return schemas.stream().mapToLong(count).sum();
  }

  private static ProfileViolation breach(Trait<?> trait, Object evidence) {
    return new ProfileViolation("the output breaks the rule " + trait.id(), evidence);
  }

  private static boolean isTyped(JsonObject schema) {
    return Stream.of("type", "anyOf", "$ref").anyMatch(schema::containsKey)
        && (!types(schema).contains("array") || schema.containsKey("items"))
        && Stream.of(
                Json.members(schema, "properties").values().stream(),
                Json.items(schema, "anyOf").stream(),
                Stream.ofNullable(schema.get("items")))
            .flatMap(parts -> parts)
            .noneMatch(JsonValue.TRUE::equals);
  }

  private static boolean uses(String pattern, RegexFeature feature) {
    String bare = CLASS_OR_ESCAPE.matcher(pattern).replaceAll("_");
    return switch (feature) {
      case LOOKAROUND -> LOOKAROUND.matcher(bare).find();
      case BACKREFERENCE -> escapes(CLASS_OR_ESCAPE, pattern, "123456789k");
      case WORD_BOUNDARY -> escapes(CLASS_OR_ESCAPE, pattern, "bB");
      case UNICODE_PROPERTY -> escapes(ESCAPE, pattern, "pP");
      case LARGE_REPEAT ->
          REPEAT
              .matcher(bare)
              .results()
              .anyMatch(
                  repeat -> new BigInteger(repeat.group(1)).compareTo(BigInteger.valueOf(100)) > 0);
    };
  }

  private static boolean escapes(Pattern tokens, String pattern, String letters) {
    return tokens
        .matcher(pattern)
        .results()
        .map(token -> token.group())
        .anyMatch(token -> token.startsWith("\\") && letters.contains(token.substring(1)));
  }

  private static boolean fits(String name, Trait.Names names) {
    String punctuation = names.punctuation();
    if (name.length() > names.maxLength()
        || (names.letterFirst() && !name.matches("(?s)[A-Za-z_].*"))) {
      return false;
    }
    return punctuation == null
        || (!name.isEmpty()
            && name.replaceAll("\\w", "").chars().allMatch(each -> punctuation.indexOf(each) >= 0));
  }

  private static Set<String> names(JsonObject schema) {
    return Json.members(schema, "properties").keySet();
  }

  private static long optional(JsonObject schema) {
    Set<String> required = Set.copyOf(strings(schema, "required"));
    return names(schema).stream().filter(name -> !required.contains(name)).count();
  }

  private static Stream<JsonValue> literals(JsonObject schema) {
    return Stream.concat(
        Json.items(schema, "enum").stream(), Stream.ofNullable(schema.get("const")));
  }

  private static String text(JsonValue literal) {
    return literal instanceof JsonString text ? text.getString() : literal.toString();
  }

  private static long length(Stream<String> texts) {
    return texts.mapToLong(String::length).sum();
  }
}
