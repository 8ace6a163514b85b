package dev.tenon.engine.model.schema;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.format.Format;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Keywords.ArrayRules;
import dev.tenon.engine.model.schema.Keywords.Contains;
import dev.tenon.engine.model.schema.Keywords.DependentNames;
import dev.tenon.engine.model.schema.Keywords.DependentSchema;
import dev.tenon.engine.model.schema.Keywords.Logic;
import dev.tenon.engine.model.schema.Keywords.NumberRules;
import dev.tenon.engine.model.schema.Keywords.ObjectRules;
import dev.tenon.engine.model.schema.Keywords.PatternProperty;
import dev.tenon.engine.model.schema.Keywords.StringRules;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one inspected subschema. Every difference between the dialects' keywords ends here. */
final class KeywordReader {
  private static final BigDecimal LARGEST_SIZE = BigDecimal.valueOf(Long.MAX_VALUE);

  /** The keywords that are read together. Most subschemas have those of one group at most. */
  private enum Group {
    NUMBERS("minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"),
    STRINGS("minLength maxLength pattern format"),
    ARRAYS("prefixItems items minItems maxItems uniqueItems contains unevaluatedItems"),
    OBJECTS(
        "properties patternProperties additionalProperties unevaluatedProperties propertyNames"
            + " required dependentRequired dependencies minProperties maxProperties"),
    LOGIC("$ref $dynamicRef $recursiveRef allOf anyOf oneOf not if dependentSchemas dependencies");

    private static final Map<String, Set<Group>> BY_KEYWORD = new HashMap<>();

    static {
      for (Group group : values()) {
        for (String keyword : group.keywords.split(" ", -1)) {
          BY_KEYWORD.computeIfAbsent(keyword, key -> EnumSet.noneOf(Group.class)).add(group);
        }
      }
    }

    private final String keywords;

    Group(String keywords) {
      this.keywords = keywords;
    }

    static Set<Group> in(Map<String, JsonValue> schema) {
      Set<Group> groups = EnumSet.noneOf(Group.class);
      schema.forEach(
          (keyword, value) -> {
            Set<Group> own = BY_KEYWORD.get(keyword);
            if (own != null) {
              groups.addAll(own);
            }
          });
      return groups;
    }
  }

  private final GraphLoader loader;
  private final GraphLoader.Visit visit;
  private final SchemaSource source;
  private final DocumentPosition position;
  private final Dialect dialect;
  private final Map<String, JsonValue> text;

  KeywordReader(GraphLoader loader, GraphLoader.Visit visit, SchemaSource source) {
    this.loader = loader;
    this.visit = visit;
    this.source = source;
    this.position = visit.position();
    this.dialect = position.resource.dialect;
    JsonObject written =
        position.value instanceof JsonObject object ? object : JsonValue.EMPTY_JSON_OBJECT;
    JsonValue reference = written.get("$ref");
    this.text =
        reference != null && dialect.referenceStandsAlone() ? Map.of("$ref", reference) : written;
  }

  Keywords read() {
    if (position.value.equals(JsonValue.FALSE)) {
      return Keywords.NEVER;
    }
    Set<Group> groups = Group.in(text);
    return new Keywords(
        types(),
        get("enum") instanceof JsonArray choices ? choices : null,
        get("const"),
        groups.contains(Group.NUMBERS) ? numbers() : NumberRules.NONE,
        groups.contains(Group.STRINGS) ? strings() : StringRules.NONE,
        groups.contains(Group.ARRAYS) ? arrays() : ArrayRules.NONE,
        groups.contains(Group.OBJECTS) ? objects() : ObjectRules.NONE,
        groups.contains(Group.LOGIC) ? logic() : Logic.NONE);
  }

  private Types types() {
    JsonValue type = get("type");
    if (type == null) {
      return Types.ANY;
    }
    Types types = JsonValue.TRUE.equals(get("nullable")) ? Types.of(Kind.NULL) : Types.NONE;
    for (String name : names(type)) {
      types = types.or(Types.named(name));
    }
    return types;
  }

  private NumberRules numbers() {
    List<Bound> bounds = new ArrayList<>();
    addBounds(bounds, "minimum", "exclusiveMinimum", false);
    addBounds(bounds, "maximum", "exclusiveMaximum", true);
    return new NumberRules(List.copyOf(bounds), number("multipleOf"));
  }

  private void addBounds(
      List<Bound> bounds, String keyword, String exclusiveKeyword, boolean upper) {
    BigDecimal bound = number(keyword);
    boolean flagged = JsonValue.TRUE.equals(get(exclusiveKeyword));
    if (bound != null) {
      bounds.add(new Bound(bound, upper, flagged));
    } else if (flagged) {
      throw source.refuse(
          Code.INVALID_CONTRACT,
          position.location.child(exclusiveKeyword),
          "a boolean \"" + exclusiveKeyword + "\" needs \"" + keyword + "\" beside it");
    }
    BigDecimal exclusive = number(exclusiveKeyword);
    if (exclusive != null) {
      bounds.add(new Bound(exclusive, upper, true));
    }
  }

  private StringRules strings() {
    String pattern = string("pattern");
    String format = string("format");
    boolean asserts = source.assertFormats() || dialect.assertsFormats();
    return new StringRules(
        size("minLength", "maxLength", 0),
        pattern == null ? null : loader.pattern(pattern, position.location.child("pattern")),
        format,
        format != null && asserts ? Format.named(format).orElse(null) : null);
  }

  private ArrayRules arrays() {
    boolean olderTuple = get("items") instanceof JsonArray;
    if (olderTuple && get("prefixItems") != null) {
      throw source.refuse(
          Code.INVALID_CONTRACT,
          position.location.child("items"),
          "beside \"prefixItems\", \"items\" must be one schema and not a list");
    }
    Schema contains = schema("contains");
    return new ArrayRules(
        schemas(olderTuple ? "items" : "prefixItems"),
        schema(olderTuple ? "additionalItems" : "items"),
        size("minItems", "maxItems", 0),
        JsonValue.TRUE.equals(get("uniqueItems")),
        contains == null
            ? null
            : new Contains(
                contains,
                size("minContains", "maxContains", 1),
                dialect.draft() == Draft.DRAFT_2020_12),
        schema("unevaluatedItems"));
  }

  private ObjectRules objects() {
    Map<String, Schema> properties = new LinkedHashMap<>();
    for (DocumentPosition property : children("properties")) {
      properties.put(property.location.token(), schema(property));
    }
    List<PatternProperty> patterns = new ArrayList<>();
    for (DocumentPosition each : children("patternProperties")) {
      patterns.add(
          new PatternProperty(loader.pattern(each.location.token(), each.location), schema(each)));
    }
    List<DependentNames> dependents = new ArrayList<>();
    for (String keyword : List.of("dependentRequired", "dependencies")) {
      for (DocumentPosition each : children(keyword)) {
        if (each.value instanceof JsonArray) {
          dependents.add(new DependentNames(keyword, each.location.token(), names(each.value)));
        }
      }
    }
    return new ObjectRules(
        Collections.unmodifiableMap(properties),
        List.copyOf(patterns),
        schema("additionalProperties"),
        schema("unevaluatedProperties"),
        schema("propertyNames"),
        names(requireNonNullElse(get("required"), JsonValue.EMPTY_JSON_ARRAY)),
        List.copyOf(dependents),
        size("minProperties", "maxProperties", 0));
  }

  private Logic logic() {
    List<Schema> references = new ArrayList<>();
    for (String keyword : List.of("$ref", "$dynamicRef", "$recursiveRef")) {
      if (get(keyword) instanceof JsonString reference) {
        references.add(loader.reference(visit, keyword, reference.getString()));
      } else if (get(keyword) != null) {
        // Draft 4's meta-schema has no rule for it.
        throw new TenonException(
            Code.INVALID_CONTRACT,
            "\"" + keyword + "\" must be a string",
            source.pointerTo(position.location.child(keyword)));
      }
    }
    List<DependentSchema> dependents = new ArrayList<>();
    for (String keyword : List.of("dependentSchemas", "dependencies")) {
      for (DocumentPosition each : children(keyword)) {
        if (!(each.value instanceof JsonArray)) {
          dependents.add(new DependentSchema(each.location.token(), schema(each)));
        }
      }
    }
    Schema condition = schema("if");
    return new Logic(
        List.copyOf(references),
        schemas("allOf"),
        schemas("anyOf"),
        schemas("oneOf"),
        schema("not"),
        condition,
        condition == null ? null : schema("then"),
        condition == null ? null : schema("else"),
        List.copyOf(dependents));
  }

  private @Nullable JsonValue get(String keyword) {
    JsonValue value = text.get(keyword);
    return value != null && dialect.knows(keyword) ? value : null;
  }

  private @Nullable String string(String keyword) {
    return get(keyword) instanceof JsonString string ? string.getString() : null;
  }

  private @Nullable BigDecimal number(String keyword) {
    return get(keyword) instanceof JsonNumber number ? number.bigDecimalValue() : null;
  }

  private SizeRange size(String minKeyword, String maxKeyword, long leastByDefault) {
    long least = count(minKeyword, leastByDefault);
    long most = count(maxKeyword, Long.MAX_VALUE);
    return least == 0 && most == Long.MAX_VALUE ? SizeRange.ANY : new SizeRange(least, most);
  }

  private long count(String keyword, long fallback) {
    BigDecimal count = number(keyword);
    if (count == null) {
      return fallback;
    }
    return count.compareTo(BigDecimal.ONE) < 0 ? 0 : count.min(LARGEST_SIZE).longValue();
  }

  private static List<String> names(JsonValue oneOrMany) {
    if (!(oneOrMany instanceof JsonArray many)) {
      return List.of(((JsonString) oneOrMany).getString());
    }
    String[] names = new String[many.size()];
    Arrays.setAll(names, many::getString);
    return List.of(names);
  }

  private List<DocumentPosition> children(String keyword) {
    return get(keyword) == null ? List.of() : position.child(keyword).children();
  }

  private @Nullable Schema schema(String keyword) {
    return get(keyword) == null ? null : schema(position.child(keyword));
  }

  private Schema schema(DocumentPosition at) {
    return loader.schema(at, visit.scope());
  }

  private List<Schema> schemas(String keyword) {
    return get(keyword) == null ? List.of() : children(keyword).stream().map(this::schema).toList();
  }
}
