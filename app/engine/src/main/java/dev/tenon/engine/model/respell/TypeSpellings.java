package dev.tenon.engine.model.respell;

import static java.util.stream.Collectors.joining;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Wording;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonStructure;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a {@code type} in another language's words. One that is not understood, or that the
 * keywords beside it contradict, stays for admission to refuse.
 *
 * @param tupleKeyword the dialect's keyword for a list of item schemas
 */
record TypeSpellings(String tupleKeyword, ReadingLog log) {
  private static final Set<String> STANDARD =
      Set.of("string", "integer", "number", "boolean", "array", "object", "null");

  void read(SchemaEdit schema) {
    JsonValue written = schema.get("type");
    JsonObject meant = written == null || isStandard(written) ? null : meaning(written);
    if (meant == null) {
      return;
    }
    Map<String, JsonValue> beside = new LinkedHashMap<>(schema.build());
    beside.remove("type");
    boolean listsItems = hasNoListedContainer(meant, beside);
    if ((listsItems && !moveEnumToItems(meant, beside))
        || !(merged(meant, Trees.object(beside)) instanceof JsonObject whole)) {
      return;
    }
    JsonValue shown = meant.size() == 1 ? meant.getOrDefault("type", meant) : meant;
    schema.report(
        "type",
        Wording.shortened(String.valueOf(written))
            + " is read as "
            + (meant.isEmpty() ? "any type" : Wording.shortened(shown.toString())));
    if (!meant.containsKey("type")) {
      schema.remove("type");
    }
    for (String keyword : meant.keySet()) {
      if (!schema.has(keyword)) {
        log.derive(log.origin(schema.at.child("type")), schema.at.child(keyword));
      }
    }
    if (listsItems) {
      log.move(log.origin(schema.at.child("enum")), schema.at.child("items").child("enum"));
      schema.drop("enum", "these are read as the values of the list's items");
    }
    whole.forEach(schema::put);
    if (written instanceof JsonString
        && meant.get("type") instanceof JsonArray types
        && types.contains(Trees.string("null"))
        && whole.get("enum") instanceof JsonArray values
        && !values.contains(JsonValue.NULL)) {
      schema.read(
          "enum",
          Trees.array(Stream.concat(values.stream(), Stream.of(JsonValue.NULL)).toList()),
          "the type allows null, so that is read as one of the values");
    }
  }

  /** Whether the type is a list or a map, and {@code enum} or {@code const} allows only scalars. */
  private static boolean hasNoListedContainer(JsonObject meant, Map<String, JsonValue> beside) {
    List<JsonValue> values =
        beside.get("enum") instanceof JsonArray all
            ? all
            : Stream.ofNullable(beside.get("const")).toList();
    return (isOnly(meant, "array") || isOnly(meant, "object"))
        && values.stream().anyMatch(value -> !Trees.isNull(value))
        && values.stream().noneMatch(JsonStructure.class::isInstance);
  }

  /** False unless the values can only be meant for the items of a flat list. */
  private boolean moveEnumToItems(JsonObject meant, Map<String, JsonValue> beside) {
    if (!isOnly(meant, "array")
        || meant.containsKey("prefixItems")
        || !(beside.remove("enum") instanceof JsonArray values)
        || !(merged(meant.getOrDefault("items", JsonValue.EMPTY_JSON_OBJECT), beside.get("items"))
            instanceof JsonObject item)
        || isOnly(item, "array")
        || isOnly(item, "object")) {
      return false;
    }
    // Null stands for the list, if that may be null.
    List<JsonValue> own =
        values.stream()
            .filter(value -> !Trees.isNull(value) || meant.get("type") instanceof JsonString)
            .toList();
    JsonValue items =
        merged(Trees.object().add("enum", Trees.array(own)).build(), beside.get("items"));
    if (items != null) {
      beside.put("items", items);
    }
    return items != null;
  }

  /** Whether a schema has this type and, apart from null, no other. */
  private static boolean isOnly(JsonObject schema, String type) {
    JsonValue name = Trees.string(type);
    return schema.get("type") instanceof JsonArray names
        ? Set.copyOf(names).equals(Set.of(name, Trees.string("null")))
        : name.equals(schema.get("type"));
  }

  private static boolean isStandard(JsonValue type) {
    return type instanceof JsonArray names
        ? names.size() <= STANDARD.size()
            && names.stream().allMatch(name -> name instanceof JsonString && isStandard(name))
            && names.stream().distinct().count() == names.size()
        : !(type instanceof JsonString name) || STANDARD.contains(name.getString());
  }

  private @Nullable JsonObject meaning(JsonValue type) {
    String text =
        (type instanceof JsonArray names ? names : List.of(type))
            .stream()
                .map(name -> name instanceof JsonString word ? word.getString() : name.toString())
                .collect(joining("|"));
    log.budget.spend(20L * text.length());
    return TypeExpression.parse(text, tupleKeyword);
  }

  /** What the type says, added to what is stated beside it. Null if they disagree. */
  private @Nullable JsonValue merged(JsonValue meant, @Nullable JsonValue stated) {
    if (stated == null || stated.equals(meant) || stated.equals(JsonValue.EMPTY_JSON_ARRAY)) {
      return meant;
    }
    if (!(meant instanceof JsonObject added) || !(stated instanceof JsonObject text)) {
      return null;
    }
    Map<String, JsonValue> whole = new LinkedHashMap<>(text);
    for (Map.Entry<String, JsonValue> each : added.entrySet()) {
      JsonValue old = text.get(each.getKey());
      JsonObject oldType = old != null && each.getKey().equals("type") ? meaning(old) : null;
      JsonValue both =
          oldType != null && each.getValue().equals(oldType.get("type"))
              ? old
              : merged(each.getValue(), old);
      if (both == null) {
        return null;
      }
      whole.put(each.getKey(), both);
    }
    return Trees.object(whole);
  }
}
