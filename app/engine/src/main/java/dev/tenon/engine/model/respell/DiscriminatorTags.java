package dev.tenon.engine.model.respell;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Location;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads OpenAPI's {@code discriminator}: each branch that is a reference gets the values that pick
 * it. Those are its keys in {@code mapping}, or else its definition's name. A branch that lists its
 * own values is narrowed only if it lists those and more.
 */
record DiscriminatorTags(SchemaEdit union, ReferenceTargets references) {

  /**
   * With one of these, a branch or its tag may refuse a name in ways that are not followed here.
   */
  private static final Set<String> UNFOLLOWED =
      Set.of("anyOf", "oneOf", "not", "if", "pattern", "format", "minLength", "maxLength");

  void read() {
    String keyword = union.has("oneOf") ? "oneOf" : "anyOf";
    if (!(union.get("discriminator") instanceof JsonObject discriminator)
        || !(discriminator.get("propertyName") instanceof JsonString property)
        || !(union.get(keyword) instanceof JsonArray branches)) {
      return;
    }
    Map<String, List<JsonValue>> mapped = new HashMap<>();
    if (discriminator.get("mapping") instanceof JsonObject mapping) {
      for (String tag : mapping.keySet()) {
        mapped
            .computeIfAbsent(
                ReferenceTargets.name(mapping.getString(tag, "")), name -> new ArrayList<>())
            .add(Trees.string(tag));
      }
    }
    List<JsonValue> read = new ArrayList<>();
    boolean changed = false;
    for (JsonValue branch : branches) {
      List<JsonValue> tags = tags(branch, property.getString(), mapped);
      Location at = union.at.child(keyword).child(Integer.toString(read.size()));
      read.add(tags.isEmpty() ? branch : tagged(branch, at, property, tags));
      changed |= !tags.isEmpty();
    }
    if (changed) {
      union.put(keyword, Trees.array(read));
      union.drop(
          "discriminator", "this is read as the values that its property has in each branch");
    }
  }

  /** Empty if the branch stays as it is. */
  private List<JsonValue> tags(
      JsonValue branch, String property, Map<String, List<JsonValue>> mapped) {
    if (!(Pointers.step(branch, "$ref") instanceof JsonString reference)
        || !reference.getString().matches("[^#]*#/.+|[\\w-]+")) {
      return List.of();
    }
    String name = ReferenceTargets.name(reference.getString());
    List<JsonValue> tags = new ArrayList<>(mapped.getOrDefault(name, List.of(Trees.string(name))));
    Set<JsonObject> parts = conjuncts(branch);
    // A definition in another document may list its values, unseen.
    if (parts.stream()
        .anyMatch(part -> part.get("$ref") instanceof JsonString to && target(to) == null)) {
      return List.of();
    }
    for (JsonObject part : parts) {
      JsonValue member = Pointers.follow(part, List.of("properties", property));
      if (!Collections.disjoint(part.keySet(), UNFOLLOWED)
          || (member == null && JsonValue.FALSE.equals(part.get("additionalProperties")))) {
        return List.of();
      }
      for (JsonObject rule : conjuncts(member)) {
        List<JsonValue> listed = listed(rule);
        if (listed != null) {
          union.log.budget.spend((long) tags.size() * listed.size());
          tags.retainAll(listed);
          if (tags.size() == listed.size()) {
            return List.of();
          }
        } else if (!Collections.disjoint(rule.keySet(), UNFOLLOWED)
            || (rule.containsKey("type") && !String.valueOf(rule.get("type")).contains("string"))) {
          return List.of();
        }
      }
    }
    return tags;
  }

  private static @Nullable List<JsonValue> listed(JsonObject rule) {
    JsonValue constant = rule.get("const");
    if (constant != null) {
      return List.of(constant);
    }
    return rule.get("enum") instanceof JsonArray values ? values : null;
  }

  private JsonValue tagged(
      JsonValue branch, Location at, JsonString property, List<JsonValue> tags) {
    union.log.derive(union.log.origin(at), at.child("allOf").child("0"));
    return Trees.object()
        .add("allOf", Trees.array().add(branch))
        .add(
            "properties",
            Trees.object().add(property.getString(), Trees.object().add("enum", Trees.array(tags))))
        .add("required", Trees.array().add(property))
        .build();
  }

  /** A schema and those that hold with it. */
  private Set<JsonObject> conjuncts(@Nullable JsonValue schema) {
    Set<JsonObject> found = Collections.newSetFromMap(new IdentityHashMap<>());
    List<@Nullable JsonValue> pending = new ArrayList<>();
    pending.add(schema);
    while (!pending.isEmpty()) {
      union.log.budget.spend(20);
      if (pending.remove(pending.size() - 1) instanceof JsonObject text && found.add(text)) {
        if (text.get("$ref") instanceof JsonString reference) {
          pending.add(target(reference));
        }
        if (text.get("allOf") instanceof JsonArray parts) {
          pending.addAll(parts);
        }
      }
    }
    return found;
  }

  private @Nullable JsonValue target(JsonString reference) {
    return references.follow(reference.getString());
  }
}
