package dev.tenon.engine.model.respell;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.respell.DiscriminatorTags.Discriminator;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads a {@code discriminator} on a parent with no union. Where the parent is used, and not
 * extended, it stands for any of the definitions that extend it or that its mapping names. The
 * parent itself keeps the values that pick none of those. A child with children of its own stands
 * for itself and them.
 */
@SuppressWarnings("ReferenceEquality") // A schema is a place in the text, not its content.
final class DiscriminatorParents {
  private final ReferenceTargets references;
  private final DiscriminatorTags tags;
  private final IdentityHashMap<JsonObject, List<JsonObject>> children = new IdentityHashMap<>();

  DiscriminatorParents(ReferenceTargets references, DiscriminatorTags tags) {
    this.references = references;
    this.tags = tags;
  }

  void read(SchemaEdit use) {
    if (ReferenceTargets.isDefinition(use)
        || use.holder.equals("allOf")
        || use.has("anyOf")
        || use.has("oneOf")) {
      return;
    }
    if (use.has("discriminator")) {
      expand(use, "discriminator", use.build(), "");
      return;
    }
    // OpenAPI 3.0 needs an "allOf" of one to put a description beside a reference.
    JsonValue holder =
        use.get("allOf") instanceof JsonArray all && all.size() == 1 ? all.get(0) : use.build();
    if (!use.has("properties")
        && Pointers.step(holder, "properties") == null
        && Pointers.step(holder, "$ref") instanceof JsonString reference
        && references.follow(reference.getString()) instanceof JsonObject parent) {
      expand(use, holder == use.build() ? "$ref" : "allOf", parent, reference.getString());
    }
  }

  /** The reference is empty if the parent is written in place. */
  private void expand(SchemaEdit use, String keyword, JsonObject parent, String reference) {
    boolean isMiddle = !parent.containsKey("discriminator");
    List<Discriminator> inherited = tags.discriminators(parent);
    Discriminator discriminator =
        isMiddle && inherited.size() == 1 ? inherited.get(0) : Discriminator.of(parent);
    List<List<JsonValue>> lists =
        discriminator == null ? null : tags.lists(parent, discriminator.property());
    if (discriminator == null || lists == null) {
      return;
    }
    boolean inPlace = reference.isEmpty();
    List<JsonObject> found = children.computeIfAbsent(parent, key -> find(key, discriminator));
    // A union inside the parent cannot lead to a child that leads back to the parent.
    if (found.isEmpty() || (inPlace && found.stream().anyMatch(each -> inherits(each, parent)))) {
      return;
    }
    Set<JsonValue> left = new LinkedHashSet<>();
    if (isMiddle
        && lists.stream()
            .allMatch(listed -> !Collections.disjoint(listed, discriminator.tagsOf(reference)))) {
      left.addAll(discriminator.tagsOf(reference));
    } else if (!lists.isEmpty()) {
      left.addAll(lists.get(0));
    } else if (discriminator.mapped().isEmpty()) {
      left.addAll(discriminator.tagsOf(reference));
    } else {
      discriminator.mapped().values().forEach(left::addAll);
    }
    List<JsonValue> branches = new ArrayList<>();
    for (JsonObject child : found) {
      discriminator.tagsOf(child.getString("$ref")).forEach(left::remove);
      branches.add(DiscriminatorTags.tagged(child, discriminator, tags.tags(child, discriminator)));
    }
    JsonValue own =
        keyword.equals("allOf") ? use.build().getJsonArray(keyword).get(0) : to(reference);
    if (!left.isEmpty()) {
      branches.add(
          DiscriminatorTags.tagged(
              inPlace ? JsonValue.EMPTY_JSON_OBJECT : own, discriminator, List.copyOf(left)));
    }
    use.drop(keyword, "a parent with a \"discriminator\" is read as a union of its children");
    use.log.derive(use.log.origin(use.at.child(keyword)), use.at.child("anyOf"));
    use.put("anyOf", Trees.array(branches));
  }

  private List<JsonObject> find(JsonObject parent, Discriminator discriminator) {
    List<JsonObject> found = new ArrayList<>();
    for (String reference : references.toDefinitions()) {
      JsonObject child = to(reference);
      if (references.follow(reference) instanceof JsonObject text
          && !inherits(parent, text)
          && (inherits(child, parent)
              // A lone reference is another name for the parent.
              ? text.containsKey("allOf") || text.containsKey("properties")
              : parent.containsKey("discriminator")
                  && discriminator.mapped().containsKey(ReferenceTargets.name(reference))
                  && tags.lists(child, discriminator.property()) != null)) {
        found.add(child);
      }
    }
    return found;
  }

  private boolean inherits(JsonObject child, JsonObject parent) {
    return tags.conjuncts(child).stream().anyMatch(part -> part == parent);
  }

  private static JsonObject to(String reference) {
    return Trees.object().add("$ref", reference).build();
  }
}
