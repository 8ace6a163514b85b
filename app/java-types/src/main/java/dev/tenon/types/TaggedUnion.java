package dev.tenon.types;

import static dev.tenon.types.Refusal.require;

import java.lang.annotation.Annotation;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A hierarchy whose classes a tag property tells apart.
 *
 * @param visible whether a class may have the tag as a member of its own
 */
record TaggedUnion(String key, Map<Class<?>, String> tags, boolean visible) {
  /** The union that a type is the base of, or a part of. */
  static Optional<TaggedUnion> around(Class<?> type) {
    List<TaggedUnion> unions = new ArrayList<>();
    for (Class<?> base : JavaType.hierarchy(type)) {
      JsonAnnotations annotations = JsonAnnotations.on(base);
      annotations.named("JsonTypeInfo").forEach(info -> unions.add(ofJackson(base, info, type)));
      annotations.named("JsonbTypeInfo").forEach(info -> unions.add(ofJsonb(info)));
    }
    for (TaggedUnion union : unions) {
      String at = type.getSimpleName();
      require(
          union.key.equals(unions.get(0).key) && union.tags.equals(unions.get(0).tags),
          at,
          "has @JsonTypeInfo or @JsonbTypeInfo twice, with different tags");
      require(
          Set.copyOf(union.tags.values()).size() == union.tags.size(),
          at,
          "has two subtypes with one name");
    }
    return unions.stream().findFirst();
  }

  /** The classes that a value of the type may have. */
  List<Class<?>> branchesOf(Class<?> type) {
    return tags.keySet().stream()
        .filter(type::isAssignableFrom)
        .filter(TaggedUnion::isConcrete)
        .toList();
  }

  static boolean isConcrete(Class<?> type) {
    return !Modifier.isAbstract(type.getModifiers());
  }

  private static TaggedUnion ofJsonb(Annotation info) {
    Map<Class<?>, String> tags = new LinkedHashMap<>();
    for (Annotation subtype : (Annotation[]) JsonAnnotations.attribute(info, "value")) {
      Class<?> type = (Class<?>) JsonAnnotations.attribute(subtype, "type");
      require(
          tags.put(type, JsonAnnotations.text(subtype, "alias")) == null,
          type.getSimpleName(),
          "is listed twice in @JsonbTypeInfo");
    }
    return new TaggedUnion(keyOr(JsonAnnotations.text(info, "key")), tags, false);
  }

  private static TaggedUnion ofJackson(Class<?> base, Annotation info, Class<?> used) {
    String use = JsonAnnotations.text(info, "use");
    String include = JsonAnnotations.text(info, "include");
    if (!Set.of("NAME", "SIMPLE_NAME").contains(use)
        || !Set.of("PROPERTY", "EXISTING_PROPERTY").contains(include)) {
      throw JsonAnnotations.unsupported(
          base.getSimpleName(), "JsonTypeInfo(use = " + use + ", include = " + include + ")");
    }
    Map<Class<?>, String> tags = new LinkedHashMap<>();
    addSubtypes(base, tags);
    if (isConcrete(used)) {
      tags.putIfAbsent(used, "");
    }
    tags.replaceAll((type, listed) -> listed.isEmpty() ? ownName(type, use) : listed);
    return new TaggedUnion(
        keyOr(JsonAnnotations.text(info, "property")),
        tags,
        include.equals("EXISTING_PROPERTY")
            || JsonAnnotations.attribute(info, "visible").equals(true));
  }

  /** Those that JsonSubTypes lists, or else those that a sealed type permits. */
  private static void addSubtypes(Class<?> base, Map<Class<?>, String> tags) {
    Map<Class<?>, String> direct = new LinkedHashMap<>();
    for (Annotation list : JsonAnnotations.on(base).named("JsonSubTypes").toList()) {
      for (Annotation subtype : (Annotation[]) JsonAnnotations.attribute(list, "value")) {
        Class<?> type = (Class<?>) JsonAnnotations.attribute(subtype, "value");
        new JsonAnnotations(List.of(subtype))
            .allowOnly(Map.of("Type", "value name"), base.getSimpleName());
        require(
            direct.put(type, JsonAnnotations.text(subtype, "name")) == null,
            type.getSimpleName(),
            "is listed twice in @JsonSubTypes");
      }
    }
    if (direct.isEmpty() && base.isSealed()) {
      Stream.of(base.getPermittedSubclasses()).forEach(type -> direct.put(type, ""));
    }
    direct.forEach(
        (type, name) -> {
          if (tags.putIfAbsent(type, name) == null) {
            addSubtypes(type, tags);
          }
        });
  }

  private static String ownName(Class<?> type, String use) {
    String name = type.getName();
    return JsonAnnotations.on(type)
        .values("JsonTypeName")
        .findFirst()
        .orElse(
            use.equals("NAME") ? name.substring(name.lastIndexOf('.') + 1) : type.getSimpleName());
  }

  private static String keyOr(String key) {
    return key.isEmpty() ? "@type" : key;
  }
}
