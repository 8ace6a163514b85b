package dev.tenon.engine.versions.gate;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A random schema, steps that edit it, and the schema that they lead to, often with a slip in it.
 */
final class RandomEvolution {
  private static final List<String> NAMES = List.of("a", "b", "c", "d");
  private static final List<String> TEXTS = List.of("", "x", "y", "z", "xy", "x y", "xyzzy");

  /** A schema that can be edited. */
  private static final class Node {
    String type = "";
    boolean nullable;
    final Map<String, Object> keywords = new LinkedHashMap<>();
    final Map<String, Node> members = new LinkedHashMap<>();
    final Set<String> required = new LinkedHashSet<>();

    /** The items of an array, or the values of a map. */
    Node inner;
  }

  final JsonObject old;
  final JsonObject next;
  private final Random random;
  private final List<Node> nodes = new ArrayList<>();
  private final List<JsonValue> instances;

  RandomEvolution(Random random) {
    this.random = random;
    Node root = node("object", 3);
    this.old = json(Map.of("name", "sample", "schema", schema(root))).asJsonObject();
    this.instances = Stream.generate(() -> json(value(root))).limit(150).toList();
    List<Object> steps = new ArrayList<>();
    for (int count = 1 + random.nextInt(3); count > 0; count--) {
      steps.add(editInside(root, ""));
    }
    if (random.nextBoolean()) {
      constrain(pick(nodes));
    }
    this.next =
        json(Map.of("name", "sample", "version", 2, "schema", schema(root), "migration", steps))
            .asJsonObject();
  }

  /** Instances with declared members only, of which many are valid in the old version. */
  List<JsonValue> instances() {
    return instances;
  }

  private Node node(String type, int depth) {
    Node node = new Node();
    node.type = type;
    nodes.add(node);
    if (type.equals("object")) {
      for (String name : NAMES.subList(0, 1 + random.nextInt(3))) {
        node.members.put(name, node(depth - 1));
        if (random.nextInt(3) == 0) {
          node.required.add(name);
        }
      }
    } else if (type.equals("array") || type.equals("map")) {
      node.inner = node(depth - 1);
    }
    if (random.nextBoolean()) {
      constrain(node);
    }
    return node;
  }

  private Node node(int depth) {
    List<String> types = List.of("string", "integer", "object", "array", "array", "map");
    Node node = node(pick(depth > 0 ? types : types.subList(0, 2)), depth);
    node.nullable = random.nextInt(8) == 0;
    return node;
  }

  private void constrain(Node node) {
    int size = 1 + random.nextInt(3);
    String one = pick(node.members.isEmpty() ? NAMES : List.copyOf(node.members.keySet()));
    String other = pick(node.members.isEmpty() ? NAMES : List.copyOf(node.members.keySet()));
    List<Map<String, Object>> options =
        switch (node.type) {
          case "string" ->
              List.of(
                  Map.of("maxLength", size),
                  Map.of("pattern", "^[^ ]*$"),
                  Map.of("enum", TEXTS.subList(1, size + 2)));
          case "integer" ->
              List.of(
                  Map.of("maximum", 5 * size), Map.of("minimum", size), Map.of("multipleOf", size));
          case "array" ->
              List.of(
                  Map.of("uniqueItems", true),
                  Map.of("uniqueItems", true, "maxItems", size),
                  Map.of("minItems", size));
          case "map" ->
              List.of(
                  Map.of("maxProperties", size),
                  Map.of("propertyNames", Map.of("pattern", "^[^ ]*$")),
                  Map.of("propertyNames", Map.of("maxLength", size)));
          default ->
              List.of(
                  Map.of("additionalProperties", false),
                  Map.of("maxProperties", size),
                  Map.of("minProperties", 1),
                  Map.of("dependentRequired", Map.of(one, List.of(other))),
                  Map.of("anyOf", List.of(requiring(one), requiring(other))),
                  Map.of("not", requiring(one, other)),
                  Map.of(
                      "if", Map.of("properties", Map.of(one, Map.of("maximum", 3, "maxLength", 1))),
                      "then", requiring(other)));
        };
    node.keywords.putAll(pick(options));
  }

  private static Map<String, Object> requiring(String... names) {
    return Map.of("required", Stream.of(names).distinct().toList());
  }

  /** A step at one of an object's members, with the schema edited to suit it. */
  private Map<String, Object> editInside(Node object, String path) {
    String fresh = "n" + nodes.size() + random.nextInt(9);
    String name = object.members.isEmpty() ? fresh : pick(List.copyOf(object.members.keySet()));
    Node member = object.members.get(name);
    String at = path + "/" + name;
    int choice = member == null ? 0 : random.nextInt(10);
    if (choice == 0) {
      String added = member != null && member.type.equals("string") ? name : fresh;
      object.members.computeIfAbsent(added, key -> node("string", 0));
      object.required.add(added);
      return Map.of("op", "add", "path", path + "/" + added, "value", "x");
    } else if (choice == 1) {
      object.members.remove(name);
      object.required.remove(name);
      return Map.of("op", "remove", "path", at);
    } else if (choice == 2 || choice == 3) {
      Node parent = new Node();
      parent.type = "object";
      parent.members.put(name, member);
      nodes.add(parent);
      object.members.remove(name);
      object.members.put(fresh, choice == 2 ? member : parent);
      if (object.required.remove(name)) {
        object.required.add(fresh);
      }
      return Map.of(
          "op", "move", "from", at, "path", path + "/" + fresh + (choice == 2 ? "" : "/" + name));
    } else if (member.nullable && choice < 7) {
      member.nullable = false;
      object.required.remove(name);
      return Map.of("op", "nullToAbsent", "path", at);
    } else if (choice == 4) {
      Node list = new Node();
      list.type = "array";
      list.inner = member;
      nodes.add(list);
      object.members.put(name, list);
      return Map.of("op", "wrap", "path", at);
    }
    return edit(member, at);
  }

  private Map<String, Object> edit(Node node, String path) {
    return switch (node.type) {
      case "object" -> editInside(node, path);
      case "string" ->
          Map.of(
              "op",
              "mapValues",
              "path",
              path,
              "values",
              List.of(List.of(pick(TEXTS), pick(TEXTS))));
      case "integer" -> {
        node.keywords.computeIfPresent("maximum", (key, most) -> 2 * (Integer) most);
        yield Map.of("op", "scale", "path", path, "factor", 2);
      }
      default -> Map.of("op", "each", "path", path, "steps", List.of(edit(node.inner, "")));
    };
  }

  private static Map<String, Object> schema(Node node) {
    Map<String, Object> schema = new TreeMap<>(node.keywords);
    schema.put("type", node.type.equals("map") ? "object" : node.type);
    if (node.type.equals("object")) {
      Map<String, Object> members = new LinkedHashMap<>();
      node.members.forEach((name, member) -> members.put(name, schema(member)));
      schema.put("properties", members);
      schema.put("required", List.copyOf(node.required));
    } else if (node.inner != null) {
      schema.put(node.type.equals("map") ? "additionalProperties" : "items", schema(node.inner));
    }
    return node.nullable ? Map.of("anyOf", List.of(schema, Map.of("type", "null"))) : schema;
  }

  private Object value(Node node) {
    if (node.nullable && random.nextInt(4) == 0) {
      return JsonValue.NULL;
    }
    Map<String, Object> members = new LinkedHashMap<>();
    int size = random.nextInt(4);
    return switch (node.type) {
      case "string" -> pick(TEXTS);
      case "integer" -> random.nextInt(20) - 2;
      case "array" -> Stream.generate(() -> value(node.inner)).limit(size).toList();
      case "map" -> {
        IntStream.range(0, size).forEach(at -> members.put(pick(TEXTS), value(node.inner)));
        yield members;
      }
      default -> {
        node.members.forEach(
            (name, member) -> {
              if (node.required.contains(name) || random.nextBoolean()) {
                members.put(name, value(member));
              }
            });
        yield members;
      }
    };
  }

  private static JsonValue json(Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, JsonValue> members = new TreeMap<>();
      map.forEach((key, member) -> members.put((String) key, json(member)));
      return Trees.object(members);
    }
    if (value instanceof List<?> list) {
      return Trees.array(list.stream().map(RandomEvolution::json).toList());
    }
    if (value instanceof Integer number) {
      return Trees.number(number);
    }
    return value instanceof String text
        ? Trees.string(text)
        : value.equals(true)
            ? JsonValue.TRUE
            : value.equals(false) ? JsonValue.FALSE : JsonValue.NULL;
  }

  private <T> T pick(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }
}
