package dev.tenon.engine.bundle;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Change;
import dev.tenon.engine.format.Format;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Location;
import dev.tenon.engine.schema.Schema;
import dev.tenon.spi.Extension;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Writes one schema in Draft 2020-12, keyword by keyword and in its author's order. */
final class SchemaWriter {
  private final Schema schema;
  private final Keywords rules;
  private final Place place;
  private final boolean onProperty;
  private final Layout layout;
  private final Survey survey;
  private final Report report;
  private final Map<String, Lazy> out = new LinkedHashMap<>();

  /** The author's {@code allOf}, and after it whatever has no other room. */
  private final List<Lazy> allOf = new ArrayList<>();

  SchemaWriter(
      Schema schema, Place place, boolean onProperty, Layout layout, Survey survey, Report report) {
    this.schema = schema;
    this.rules = schema.keywords();
    this.place = place;
    this.onProperty = onProperty;
    this.layout = layout;
    this.survey = survey;
    this.report = report;
  }

  Map<String, Lazy> write() {
    if (schema.source() instanceof JsonObject text) {
      allOf.addAll(list("allOf", rules.logic().allOf()));
      text.forEach(this::keyword);
    } else if (schema.isFalse()) {
      keep("not", JsonValue.EMPTY_JSON_OBJECT);
    }
    return out;
  }

  private void keyword(String keyword, JsonValue value) {
    Role role = Role.of(keyword);
    if (role == Role.IDENTIFIER) {
      // The root's own "$schema" is replaced, which is reported once for the whole bundle.
      if (!keyword.equals("$schema") || !survey.isRoot(schema)) {
        drop(keyword, "the bundle is one document, and its references are pointers into it");
      }
    } else if (role == Role.DEFINITIONS) {
      definitions(keyword, value);
    } else if (role == Role.UNKNOWN) {
      unknown(keyword, value);
    } else if (role == Role.NOTE) {
      keepIf(Role.suits(keyword, value), keyword, value, "Draft 2020-12 refuses such a value");
    } else if (!schema.dialect().knows(keyword)) {
      drop(keyword, "it means nothing in this schema's dialect, but validators would act on it");
    } else if (isVoid(keyword)) {
      drop(keyword, schema.dialect().draft().title() + " ignores it beside \"$ref\"");
    } else {
      constraint(keyword, value);
    }
  }

  private boolean isVoid(String keyword) {
    return schema.dialect().referenceStandsAlone()
        && schema.annotation("$ref") != null
        && !keyword.equals("$ref");
  }

  private void constraint(String keyword, JsonValue value) {
    Keywords.Logic logic = rules.logic();
    Keywords.ObjectRules objects = rules.objects();
    switch (keyword) {
      case "$ref", "$dynamicRef", "$recursiveRef" -> reference(keyword, value);
      case "type" -> keep(keyword, requireNonNull(type()));
      case "nullable" -> {
        if (value.equals(JsonValue.TRUE) && type() != null) {
          respelt(keyword, "as \"null\" in \"type\"");
        } else {
          drop(keyword, "it has no effect here");
        }
      }
      case "minimum" -> bound(keyword, "exclusiveMinimum", value);
      case "maximum" -> bound(keyword, "exclusiveMaximum", value);
      case "exclusiveMinimum", "exclusiveMaximum" -> {
        if (value.equals(JsonValue.TRUE)) {
          respelt(keyword, "with the bound as its value");
        } else {
          keepIf(!value.equals(JsonValue.FALSE), keyword, value, "it has no effect here");
        }
      }
      case "format" -> format(value);
      case "allOf" -> out.put(keyword, Lazy.array(allOf));
      case "anyOf" -> out.put(keyword, Lazy.array(list(keyword, logic.anyOf())));
      case "oneOf" -> out.put(keyword, Lazy.array(list(keyword, logic.oneOf())));
      case "not" -> child(keyword, logic.not());
      case "if" -> child(keyword, logic.condition());
      case "then" -> child(keyword, logic.then());
      case "else" -> child(keyword, logic.otherwise());
      case "prefixItems", "items", "additionalItems" -> items(keyword);
      case "contains", "minContains", "maxContains" -> contains(keyword, value);
      case "unevaluatedItems" -> child(keyword, rules.arrays().unevaluated());
      case "properties" ->
          out.put(keyword, map(place, keyword, objects.properties(), onProperty || isAtRoot()));
      case "patternProperties" -> {
        Map<String, Schema> patterns = new LinkedHashMap<>();
        objects
            .patterns()
            .forEach(each -> patterns.put(each.schema().location().token(), each.schema()));
        out.put(keyword, map(place, keyword, patterns, false));
      }
      case "additionalProperties" -> child(keyword, objects.additional());
      case "unevaluatedProperties" -> child(keyword, objects.unevaluated());
      case "propertyNames" -> child(keyword, objects.names());
      case "dependencies", "dependentRequired", "dependentSchemas" -> dependents(keyword, value);
      case "contentSchema" ->
          keepIf(
              layout.isPlain(value, schema.dialect()),
              keyword,
              value,
              "it only describes, and would not be self-contained Draft 2020-12");
      default -> keep(keyword, value);
    }
  }

  private void definitions(String keyword, JsonValue value) {
    if (!(value instanceof JsonObject definitions)) {
      drop(keyword, "Draft 2020-12 refuses such a value");
      return;
    }
    if (isAtRoot()) {
      // This only marks the position: the bundler fills it in.
      keep("$defs", JsonValue.EMPTY_JSON_OBJECT);
    }
    if (keyword.equals("definitions") || definitions.isEmpty()) {
      report.respelt(at(keyword), "the definitions that are used stand in the root's \"$defs\"");
    }
    for (String name : definitions.keySet()) {
      if (survey.definition(schema, keyword, name).isEmpty()) {
        report.dropped(at(keyword).child(name), "nothing refers to it");
      }
    }
  }

  private void unknown(String keyword, JsonValue value) {
    Optional<String> objection =
        layout.objection(keyword, () -> new Extension.Use(value, type(), onProperty));
    if (objection.isPresent()) {
      report.add(at(keyword), keyword, Change.Effect.RELAXED, "left out: " + objection.get());
    } else if (survey.holdsTarget(schema, keyword)) {
      drop(keyword, "the schemas in it that are used stand in the root's \"$defs\"");
    } else {
      keepIf(
          !Role.hidesIdentifier(value),
          keyword,
          value,
          "an identifier in it could change what references mean");
    }
  }

  private void reference(String keyword, JsonValue written) {
    List<Schema> targets = rules.logic().references();
    if (isAtRoot() && survey.isAlias(schema)) {
      respelt(keyword, "out in its place, where clients look for the root's members");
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
            respelt(keyword, "as a \"$ref\" to " + now);
          }
          return now;
        };
    if (isSecond) {
      also(at -> Map.of("$ref", reported));
    } else {
      out.put("$ref", reported);
    }
  }

  private @Nullable JsonValue type() {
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
    keep(JsonValue.TRUE.equals(schema.annotation(exclusive)) ? exclusive : keyword, value);
  }

  /** Whether it has a standard format that, in this contract, only describes. */
  static boolean hasUncheckedFormat(Schema schema) {
    Keywords.StringRules strings = schema.keywords().strings();
    String format = strings.format();
    return format != null && strings.asserted() == null && Format.named(format).isPresent();
  }

  private void format(JsonValue value) {
    if (!hasUncheckedFormat(schema)) {
      keep("format", value);
    } else if (schema.annotation("x-format") == null) {
      keep("x-format", value);
      respelt(
          "format", "as \"x-format\": the contract does not check it, but many validators would");
    } else {
      drop("format", "the contract does not check it, but many validators would");
    }
  }

  private void items(String keyword) {
    boolean isOlderTuple = schema.annotation("items") instanceof JsonArray;
    if (keyword.equals(isOlderTuple ? "items" : "prefixItems")) {
      out.put("prefixItems", Lazy.array(list("prefixItems", rules.arrays().prefix())));
    } else if (keyword.equals(isOlderTuple ? "additionalItems" : "items")) {
      child("items", rules.arrays().rest());
    } else {
      drop(keyword, "it has no effect here");
    }
    if (isOlderTuple) {
      respelt(keyword, keyword.equals("items") ? "as \"prefixItems\"" : "as \"items\"");
    }
  }

  private void contains(String keyword, JsonValue value) {
    Keywords.Contains contains = rules.arrays().contains();
    if (contains == null) {
      keep(keyword, value);
    } else if (contains.evaluates() || !survey.isSeenByUnevaluatedItems(schema)) {
      out.put(
          keyword,
          keyword.equals("contains")
              ? put(contains.schema(), place.member(keyword))
              : Lazy.of(value));
    } else if (keyword.equals("contains")) {
      also(
          at ->
              Map.of(
                  "not",
                  Lazy.object(Map.of("not", hidden(contains, at.member("not").member("not"))))));
      respelt(keyword, "under a double \"not\", since its matches must not count as evaluated");
    }
  }

  private Lazy hidden(Keywords.Contains contains, Place at) {
    Map<String, Lazy> inner = new LinkedHashMap<>();
    inner.put("contains", put(contains.schema(), at.member("contains")));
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
      if (each.schema().holder().equals(keyword)) {
        schemas.put(each.trigger(), each.schema());
      }
    }
    if (!names.isEmpty() || keyword.equals("dependentRequired")) {
      putOnce("dependentRequired", at -> Lazy.of(Trees.object(names)));
    }
    if (!schemas.isEmpty() || keyword.equals("dependentSchemas")) {
      putOnce("dependentSchemas", at -> map(at, "dependentSchemas", schemas, false));
    }
    if (keyword.equals("dependencies")) {
      respelt(keyword, "as \"dependentRequired\" for lists and \"dependentSchemas\" for schemas");
    }
  }

  private void putOnce(String keyword, Function<Place, Lazy> value) {
    if (out.containsKey(keyword)) {
      also(at -> Map.of(keyword, value.apply(at)));
    } else {
      out.put(keyword, value.apply(place));
    }
  }

  /** Adds a schema that must hold as well, given its place. */
  private void also(Function<Place, Map<String, Lazy>> conjunct) {
    allOf.add(Lazy.object(conjunct.apply(place.member("allOf").item(allOf.size()))));
    out.put("allOf", Lazy.array(allOf));
  }

  private void child(String keyword, @Nullable Schema child) {
    if (child == null) {
      drop(keyword, "it has no effect here");
    } else {
      out.put(keyword, put(child, place.member(keyword)));
    }
  }

  private List<Lazy> list(String keyword, List<Schema> children) {
    List<Lazy> items = new ArrayList<>();
    children.forEach(child -> items.add(put(child, place.member(keyword).item(items.size()))));
    return items;
  }

  private Lazy map(Place at, String keyword, Map<String, Schema> children, boolean properties) {
    Map<String, Lazy> members = new LinkedHashMap<>();
    children.forEach(
        (name, child) ->
            members.put(name, layout.put(child, at.member(keyword).member(name), properties)));
    return Lazy.object(members);
  }

  private Lazy put(Schema child, Place at) {
    return layout.put(child, at, false);
  }

  private boolean isAtRoot() {
    return place.equals(Place.ROOT);
  }

  private void keep(String keyword, JsonValue value) {
    out.put(keyword, Lazy.of(value));
  }

  private void keepIf(boolean sound, String keyword, JsonValue value, String reasonToDrop) {
    if (sound) {
      keep(keyword, value);
    } else {
      drop(keyword, reasonToDrop);
    }
  }

  private void drop(String keyword, String reason) {
    report.dropped(at(keyword), reason);
  }

  private void respelt(String keyword, String how) {
    report.respelt(at(keyword), "written " + how);
  }

  private Location at(String keyword) {
    return schema.location().child(keyword);
  }
}
