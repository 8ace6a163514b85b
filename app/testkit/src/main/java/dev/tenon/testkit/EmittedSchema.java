package dev.tenon.testkit;

import dev.tenon.api.Pointers;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** An emitted schema as a graph, read from its text without using the engine's code. */
record EmittedSchema(JsonObject root) {
  private static final List<String> IN_PLACE =
      List.of("anyOf", "oneOf", "allOf", "not", "if", "then", "else");
  private static final List<String> BELOW =
      List.of("items", "prefixItems", "additionalProperties", "propertyNames", "contains");
  private static final List<String> BY_NAME = List.of("properties", "patternProperties");

  /** Every subschema where it is written, so a definition counts once. */
  List<JsonObject> schemas() {
    List<JsonObject> all = new ArrayList<>(List.of(root));
    for (int index = 0; index < all.size(); index++) {
      JsonObject schema = all.get(index);
      all.addAll(under(schema, IN_PLACE));
      all.addAll(below(schema));
      all.addAll(objects(Json.members(schema, "$defs").values().stream()));
    }
    return all;
  }

  static List<String> types(JsonObject schema) {
    return writtenTypes(schema).stream().map(type -> type.toLowerCase(Locale.ROOT)).toList();
  }

  static List<String> writtenTypes(JsonObject schema) {
    return schema.get("type") instanceof JsonString type
        ? List.of(type.getString())
        : strings(schema, "type");
  }

  static List<String> strings(JsonObject schema, String keyword) {
    return Json.items(schema, keyword).stream()
        .map(each -> ((JsonString) each).getString())
        .toList();
  }

  /**
   * The most objects and arrays on one path, through references too. A part that leads into a cycle
   * has no depth of its own, so it counts only where it is nearest to the root.
   */
  int depth() {
    IdentityHashMap<JsonObject, Boolean> recursive = new IdentityHashMap<>();
    Predicate<JsonObject> finite = schema -> !recurs(schema, EmittedSchema::below, recursive);
    IdentityHashMap<JsonObject, Integer> heights = new IdentityHashMap<>();
    Set<JsonObject> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    int depth = 0;
    Deque<JsonObject> here = new ArrayDeque<>(List.of(root));
    for (int level = 0; !here.isEmpty(); level++) {
      Deque<JsonObject> next = new ArrayDeque<>();
      while (!here.isEmpty()) {
        JsonObject schema = here.remove();
        if (seen.add(schema)) {
          depth = Math.max(depth, level + height(schema, finite, heights));
          here.addAll(inPlace(schema));
          next.addAll(below(schema));
        }
      }
      here = next;
    }
    return depth;
  }

  private int height(
      JsonObject schema, Predicate<JsonObject> finite, IdentityHashMap<JsonObject, Integer> known) {
    if (known.containsKey(schema)) {
      return known.get(schema);
    }
    int height = types(schema).contains("object") || types(schema).contains("array") ? 1 : 0;
    for (JsonObject inner : below(schema).stream().filter(finite).toList()) {
      height = Math.max(height, 1 + height(inner, finite, known));
    }
    for (JsonObject same : inPlace(schema).stream().filter(finite).toList()) {
      height = Math.max(height, height(same, finite, known));
    }
    known.put(schema, height);
    return height;
  }

  /** A sum over all subschemas, in which a definition counts at each use outside itself. */
  long atEachUse(ToLongFunction<JsonObject> count) {
    return sum(root, count, new IdentityHashMap<>());
  }

  private long sum(
      JsonObject schema,
      ToLongFunction<JsonObject> count,
      IdentityHashMap<JsonObject, Long> known) {
    Long before = known.putIfAbsent(schema, 0L);
    if (before != null) {
      return before;
    }
    long sum = count.applyAsLong(schema);
    for (JsonObject next :
        Stream.concat(inPlace(schema).stream(), below(schema).stream()).toList()) {
      sum = Math.min(sum + sum(next, count, known), Integer.MAX_VALUE);
    }
    known.put(schema, sum);
    return sum;
  }

  boolean recurs() {
    return recurs(EmittedSchema::below);
  }

  /** Whether some cycle passes through no optional member. */
  boolean recursInRequired() {
    return recurs(
        schema ->
            objects(
                Stream.concat(
                    strings(schema, "required").stream()
                        .map(Json.members(schema, "properties")::get),
                    under(schema, List.of("items", "prefixItems")).stream())));
  }

  private boolean recurs(Function<JsonObject, List<JsonObject>> down) {
    IdentityHashMap<JsonObject, Boolean> known = new IdentityHashMap<>();
    return schemas().stream().anyMatch(schema -> recurs(schema, down, known));
  }

  private boolean recurs(
      JsonObject schema,
      Function<JsonObject, List<JsonObject>> down,
      IdentityHashMap<JsonObject, Boolean> known) {
    // A schema that is met again before its own answer is known lies on a cycle.
    Boolean seen = known.putIfAbsent(schema, true);
    if (seen != null) {
      return seen;
    }
    boolean recurs =
        Stream.concat(inPlace(schema).stream(), down.apply(schema).stream())
            .anyMatch(next -> recurs(next, down, known));
    known.put(schema, recurs);
    return recurs;
  }

  private List<JsonObject> inPlace(JsonObject schema) {
    List<JsonObject> same = new ArrayList<>(under(schema, IN_PLACE));
    if (schema.get("$ref") instanceof JsonString reference) {
      String fragment = URI.create(reference.getString()).getFragment();
      List<String> tokens = Pointers.parse(String.valueOf(fragment)).orElse(List.of("?"));
      if (Pointers.follow(root, tokens) instanceof JsonObject object) {
        same.add(object);
      }
    }
    return same;
  }

  private static List<JsonObject> below(JsonObject schema) {
    List<JsonObject> below = new ArrayList<>(under(schema, BELOW));
    BY_NAME.forEach(key -> below.addAll(objects(Json.members(schema, key).values().stream())));
    return below;
  }

  private static List<JsonObject> under(JsonObject schema, List<String> keywords) {
    return objects(
        keywords.stream()
            .flatMap(
                key ->
                    Stream.concat(
                        Stream.ofNullable(schema.get(key)), Json.items(schema, key).stream())));
  }

  private static List<JsonObject> objects(Stream<?> values) {
    return values.filter(JsonObject.class::isInstance).map(JsonObject.class::cast).toList();
  }
}
