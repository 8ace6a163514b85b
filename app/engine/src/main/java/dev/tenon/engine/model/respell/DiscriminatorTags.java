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
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads OpenAPI's {@code discriminator}: each branch that is a reference gets the values that pick
 * it. Those are its keys in {@code mapping}, or else its definition's name. A branch that lists its
 * own values is narrowed only if it lists those and more.
 */
record DiscriminatorTags(ReferenceTargets references, ReadingLog log) {

  /**
   * With one of these, a branch or its tag may refuse a name in ways that are not followed here.
   */
  private static final Set<String> UNFOLLOWED =
      Set.of("anyOf", "oneOf", "not", "if", "pattern", "format", "minLength", "maxLength");

  /** A discriminator's property, and the keys of its mapping by their definition's name. */
  record Discriminator(String property, Map<String, List<JsonValue>> mapped) {
    static @Nullable Discriminator of(JsonObject schema) {
      if (!(schema.get("discriminator") instanceof JsonObject text)
          || !(text.get("propertyName") instanceof JsonString property)) {
        return null;
      }
      Map<String, List<JsonValue>> mapped = new LinkedHashMap<>();
      if (text.get("mapping") instanceof JsonObject mapping) {
        for (String tag : mapping.keySet()) {
          mapped
              .computeIfAbsent(
                  ReferenceTargets.name(mapping.getString(tag, "")), name -> new ArrayList<>())
              .add(Trees.string(tag));
        }
      }
      return new Discriminator(property.getString(), mapped);
    }

    List<JsonValue> tagsOf(String reference) {
      String name = ReferenceTargets.name(reference);
      return mapped.getOrDefault(name, List.of(Trees.string(name)));
    }
  }

  void read(SchemaEdit union) {
    String keyword = union.has("oneOf") ? "oneOf" : "anyOf";
    if (!(union.get(keyword) instanceof JsonArray branches)) {
      return;
    }
    boolean isOwn = union.has("discriminator");
    Discriminator discriminator = isOwn ? Discriminator.of(union.build()) : inherited(branches);
    if (discriminator == null) {
      return;
    }
    List<JsonValue> read = new ArrayList<>();
    boolean changed = false;
    for (JsonValue branch : branches) {
      List<JsonValue> tags = tags(branch, discriminator);
      Location at = union.at.child(keyword).child(Integer.toString(read.size()));
      if (!tags.isEmpty()) {
        log.derive(log.origin(at), at.child("allOf").child("0"));
        changed = true;
      }
      read.add(tagged(branch, discriminator, tags));
    }
    if (changed && isOwn) {
      union.put(keyword, Trees.array(read));
      union.drop(
          "discriminator", "this is read as the values that its property has in each branch");
    } else if (changed) {
      union.read(
          keyword,
          Trees.array(read),
          "the parent's \"discriminator\" is read as the values that its property has in each branch");
    }
  }

  /** The one discriminator that the referenced branches have from their parent, if several do. */
  private @Nullable Discriminator inherited(JsonArray branches) {
    List<List<Discriminator>> found =
        branches.stream()
            .filter(branch -> Pointers.step(branch, "$ref") != null)
            .map(this::discriminators)
            .toList();
    return found.size() > 1 && found.stream().distinct().count() == 1 && found.get(0).size() == 1
        ? found.get(0).get(0)
        : null;
  }

  /** Those that a schema has or inherits. */
  List<Discriminator> discriminators(JsonValue schema) {
    return conjuncts(schema).stream()
        .flatMap(part -> Stream.ofNullable(Discriminator.of(part)))
        .distinct()
        .toList();
  }

  /** Empty if the branch stays as it is. */
  List<JsonValue> tags(JsonValue branch, Discriminator discriminator) {
    if (!(Pointers.step(branch, "$ref") instanceof JsonString reference)
        || !reference.getString().matches("[^#]*#/.+|[\\w-]+")) {
      return List.of();
    }
    List<List<JsonValue>> lists = lists(branch, discriminator.property);
    if (lists == null) {
      return List.of();
    }
    List<JsonValue> tags = new ArrayList<>(discriminator.tagsOf(reference.getString()));
    for (List<JsonValue> listed : lists) {
      log.budget.spend((long) tags.size() * listed.size());
      tags.retainAll(listed);
    }
    return lists.stream().anyMatch(listed -> listed.size() == tags.size()) ? List.of() : tags;
  }

  /** The lists of values that a property must be in. Null if anything else may refuse a name. */
  @Nullable List<List<JsonValue>> lists(JsonValue schema, String property) {
    List<List<JsonValue>> lists = new ArrayList<>();
    for (JsonObject part : conjuncts(schema)) {
      JsonValue member = Pointers.follow(part, List.of("properties", property));
      // A definition in another document may list its values, unseen.
      if ((part.get("$ref") instanceof JsonString to && target(to) == null)
          || !Collections.disjoint(part.keySet(), UNFOLLOWED)
          || (member == null && JsonValue.FALSE.equals(part.get("additionalProperties")))) {
        return null;
      }
      for (JsonObject rule : conjuncts(member)) {
        List<JsonValue> listed = listed(rule);
        if (listed != null) {
          lists.add(listed);
        } else if (!Collections.disjoint(rule.keySet(), UNFOLLOWED)
            || (rule.containsKey("type") && !String.valueOf(rule.get("type")).contains("string"))) {
          return null;
        }
      }
    }
    return lists;
  }

  private static @Nullable List<JsonValue> listed(JsonObject rule) {
    JsonValue constant = rule.get("const");
    if (constant != null) {
      return List.of(constant);
    }
    return rule.get("enum") instanceof JsonArray values ? values : null;
  }

  static JsonValue tagged(JsonValue branch, Discriminator discriminator, List<JsonValue> tags) {
    if (tags.isEmpty()) {
      return branch;
    }
    String property = discriminator.property;
    return Trees.object()
        .add("allOf", Trees.array().add(branch))
        .add(
            "properties",
            Trees.object().add(property, Trees.object().add("enum", Trees.array(tags))))
        .add("required", Trees.array().add(property))
        .build();
  }

  /** A schema and those that hold with it. */
  List<JsonObject> conjuncts(@Nullable JsonValue schema) {
    Set<JsonObject> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<JsonObject> found = new ArrayList<>();
    List<@Nullable JsonValue> pending = new ArrayList<>();
    pending.add(schema);
    while (!pending.isEmpty()) {
      log.budget.spend(20);
      if (pending.remove(pending.size() - 1) instanceof JsonObject text && seen.add(text)) {
        found.add(text);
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
