package dev.tenon.engine.bundle;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.format.Format;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.pattern.EcmaPattern;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the keywords that constrain in one schema, in the spelling of Draft 2020-12. */
final class ConstraintWriter {
  private final Schema schema;
  private final Keywords rules;
  private final boolean onProperty;
  private final Sheet sheet;
  private final Layout layout;
  private final Survey survey;

  ConstraintWriter(Schema schema, boolean onProperty, Sheet sheet, Layout layout, Survey survey) {
    this.schema = schema;
    this.rules = schema.keywords();
    this.onProperty = onProperty;
    this.sheet = sheet;
    this.layout = layout;
    this.survey = survey;
  }

  /** Whether the dialect ignores the keyword because of a reference beside it. */
  boolean isVoid(String keyword) {
    return schema.dialect().referenceStandsAlone()
        && schema.annotation("$ref") != null
        && !keyword.equals("$ref");
  }

  void write(String keyword, JsonValue value) {
    Keywords.Logic logic = rules.logic();
    Keywords.ObjectRules objects = rules.objects();
    switch (keyword) {
      case "$ref", "$dynamicRef", "$recursiveRef" -> reference(keyword, value);
      case "type" -> sheet.keep(keyword, requireNonNull(type()));
      case "nullable" -> {
        if (value.equals(JsonValue.TRUE) && type() != null) {
          sheet.respelt(keyword, "as \"null\" in \"type\"");
        } else {
          sheet.drop(keyword, "it has no effect here");
        }
      }
      case "minimum" -> bound(keyword, "exclusiveMinimum", value);
      case "maximum" -> bound(keyword, "exclusiveMaximum", value);
      case "exclusiveMinimum", "exclusiveMaximum" -> {
        if (value.equals(JsonValue.TRUE)) {
          sheet.respelt(keyword, "with the bound as its value");
        } else {
          sheet.keepIf(!value.equals(JsonValue.FALSE), keyword, value, "it has no effect here");
        }
      }
      case "format" -> format(value);
      case "allOf" -> sheet.allOf();
      case "anyOf" -> sheet.set(keyword, Lazy.array(sheet.list(keyword, logic.anyOf())));
      case "oneOf" -> sheet.set(keyword, Lazy.array(sheet.list(keyword, logic.oneOf())));
      case "not" -> sheet.child(keyword, logic.not());
      case "if" -> sheet.child(keyword, logic.condition());
      case "then" -> sheet.child(keyword, logic.then());
      case "else" -> sheet.child(keyword, logic.otherwise());
      case "prefixItems", "items", "additionalItems" -> items(keyword);
      case "contains", "minContains", "maxContains" -> contains(keyword, value);
      case "unevaluatedItems" -> sheet.child(keyword, rules.arrays().unevaluated());
      case "properties" ->
          sheet.set(
              keyword,
              sheet.map(
                  sheet.place(), keyword, objects.properties(), onProperty || sheet.isAtRoot()));
      case "pattern" ->
          sheet.keep(
              keyword, Trees.string(standard(keyword, requireNonNull(rules.strings().pattern()))));
      case "patternProperties" -> patternProperties();
      case "additionalProperties" -> sheet.child(keyword, objects.additional());
      case "unevaluatedProperties" -> sheet.child(keyword, objects.unevaluated());
      case "propertyNames" -> sheet.child(keyword, objects.names());
      case "dependencies", "dependentRequired", "dependentSchemas" -> dependents(keyword, value);
      case "contentSchema" ->
          sheet.keepIf(
              layout.isPlain(value, schema.dialect()),
              keyword,
              value,
              "it only describes, and would not be self-contained Draft 2020-12");
      default -> sheet.keep(keyword, value);
    }
  }

  private String standard(String keyword, EcmaPattern pattern) {
    if (pattern.isRespelt()) {
      sheet.respelt(keyword, "in ECMA-262, as " + JsonValues.quote(pattern.source()));
    }
    return pattern.source();
  }

  private void patternProperties() {
    Map<String, Schema> patterns = new LinkedHashMap<>();
    for (Keywords.PatternProperty each : rules.objects().patterns()) {
      String key = standard("patternProperties", each.pattern());
      // Two spellings of one pattern need two keys.
      while (patterns.putIfAbsent(key, each.schema()) != null) {
        key = "(?:" + key + ")";
      }
    }
    sheet.set("patternProperties", sheet.map(sheet.place(), "patternProperties", patterns, false));
  }

  private void reference(String keyword, JsonValue written) {
    List<Schema> targets = rules.logic().references();
    if (sheet.isAtRoot() && survey.isAlias(schema)) {
      sheet.respelt(keyword, "out in its place, where clients look for the root's members");
      return;
    }
    // A dialect has at most two such keywords, and the graph lists "$ref" first.
    boolean isSecond = targets.size() > 1 && !keyword.equals("$ref");
    Lazy pointer = layout.reference(targets.get(isSecond ? 1 : 0));
    Lazy reported =
        () -> {
          JsonValue now = pointer.build();
          String before = ((JsonString) written).getString();
          if (!keyword.equals("$ref")
              || !Trees.string(before.replaceFirst("^#/definitions/", "#/\\$defs/")).equals(now)) {
            sheet.respelt(keyword, "as a \"$ref\" to " + now);
          }
          return now;
        };
    if (isSecond) {
      sheet.also(at -> Map.of("$ref", reported));
    } else {
      sheet.set("$ref", reported);
    }
  }

  /** The value that {@code type} gets, if there is one. */
  @Nullable JsonValue type() {
    JsonValue type = schema.annotation("type");
    if (type == null || !schema.dialect().knows("type") || isVoid("type")) {
      return null;
    }
    JsonValue nothing = Trees.string("null");
    List<JsonValue> names = type instanceof JsonArray many ? many : List.of(type);
    return rules.types().has(Kind.NULL) && !names.contains(nothing)
        ? Trees.JSON.createArrayBuilder(Trees.array(names)).add(nothing).build()
        : type;
  }

  private void bound(String keyword, String exclusive, JsonValue value) {
    sheet.keep(JsonValue.TRUE.equals(schema.annotation(exclusive)) ? exclusive : keyword, value);
  }

  /** Whether a keyword of it must be rewritten although it is good Draft 2020-12 to look at. */
  static boolean needsRewriting(Schema schema) {
    EcmaPattern pattern = schema.keywords().strings().pattern();
    return hasUncheckedFormat(schema)
        || (pattern != null && pattern.isRespelt())
        || schema.keywords().objects().patterns().stream()
            .anyMatch(each -> each.pattern().isRespelt());
  }

  /** Whether it has a standard format that, in this contract, only describes. */
  private static boolean hasUncheckedFormat(Schema schema) {
    Keywords.StringRules strings = schema.keywords().strings();
    String format = strings.format();
    return format != null && strings.asserted() == null && Format.named(format).isPresent();
  }

  private void format(JsonValue value) {
    if (!hasUncheckedFormat(schema)) {
      sheet.keep("format", value);
    } else if (schema.annotation("x-format") == null) {
      sheet.keep("x-format", value);
      sheet.respelt(
          "format", "as \"x-format\": the contract does not check it, but many validators would");
    } else {
      sheet.drop("format", "the contract does not check it, but many validators would");
    }
  }

  private void items(String keyword) {
    boolean isOlderTuple = schema.annotation("items") instanceof JsonArray;
    if (keyword.equals(isOlderTuple ? "items" : "prefixItems")) {
      sheet.set("prefixItems", Lazy.array(sheet.list("prefixItems", rules.arrays().prefix())));
    } else if (keyword.equals(isOlderTuple ? "additionalItems" : "items")) {
      sheet.child("items", rules.arrays().rest());
    } else {
      sheet.drop(keyword, "it has no effect here");
    }
    if (isOlderTuple) {
      sheet.respelt(keyword, keyword.equals("items") ? "as \"prefixItems\"" : "as \"items\"");
    }
  }

  private void contains(String keyword, JsonValue value) {
    Keywords.Contains contains = rules.arrays().contains();
    if (contains == null) {
      sheet.keep(keyword, value);
    } else if (contains.evaluates() || !survey.isSeenByUnevaluatedItems(schema)) {
      sheet.set(
          keyword,
          keyword.equals("contains")
              ? sheet.put(contains.schema(), sheet.place().member(keyword))
              : Lazy.of(value));
    } else if (keyword.equals("contains")) {
      sheet.also(
          at ->
              Map.of(
                  "not",
                  Lazy.object(Map.of("not", hidden(contains, at.member("not").member("not"))))));
      sheet.respelt(
          keyword, "under a double \"not\", since its matches must not count as evaluated");
    }
  }

  private Lazy hidden(Keywords.Contains contains, Place at) {
    Map<String, Lazy> inner = new LinkedHashMap<>();
    inner.put("contains", sheet.put(contains.schema(), at.member("contains")));
    for (String count : List.of("minContains", "maxContains")) {
      JsonValue value = schema.annotation(count);
      if (value != null && schema.dialect().knows(count)) {
        inner.put(count, Lazy.of(value));
      }
    }
    return Lazy.object(inner);
  }

  private void dependents(String keyword, JsonValue value) {
    Map<String, JsonValue> names = new LinkedHashMap<>(value.asJsonObject());
    names.values().removeIf(each -> !(each instanceof JsonArray));
    Map<String, Schema> schemas = new LinkedHashMap<>();
    for (Keywords.DependentSchema each : rules.logic().dependents()) {
      if (requireNonNull(each.schema().location().parent()).token().equals(keyword)) {
        schemas.put(each.trigger(), each.schema());
      }
    }
    if (!names.isEmpty() || keyword.equals("dependentRequired")) {
      sheet.putOnce("dependentRequired", at -> Lazy.of(Trees.object(names)));
    }
    if (!schemas.isEmpty() || keyword.equals("dependentSchemas")) {
      sheet.putOnce("dependentSchemas", at -> sheet.map(at, "dependentSchemas", schemas, false));
    }
    if (keyword.equals("dependencies")) {
      sheet.respelt(
          keyword, "as \"dependentRequired\" for lists and \"dependentSchemas\" for schemas");
    }
  }
}
