package dev.tenon.types;

import static dev.tenon.types.Refusal.require;
import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the mapping of a type and of all that it holds, or refuses the type. */
final class MappingReader {
  /** Only a generic type that holds ever larger forms of itself gets this deep. */
  private static final int MAX_TYPE_DEPTH = 12;

  /**
   * An object, an enum or a union. It is written in place if it is used once, and else under $defs.
   */
  private static final class Definition {
    final String name;
    int uses;
    @Nullable Mapping mapping;

    Definition(String name) {
      this.name = name;
    }

    Mapping mapping() {
      return requireNonNull(mapping);
    }
  }

  private record Key(JavaType type, boolean union) {}

  private final Map<Key, Definition> definitions = new LinkedHashMap<>();
  private final @Nullable JavaType root;
  private @Nullable Definition rootDefinition;

  private MappingReader(@Nullable JavaType root) {
    this.root = root;
  }

  static Mapping of(JavaType type) {
    String at = type.raw().getSimpleName();
    require(
        !JavaType.isPlatform(type.raw()) && !type.raw().isEnum() && !type.raw().isArray(),
        at,
        "must be a record, a class with properties, or a union of them");
    MappingReader reader = new MappingReader(type);
    reader.read(type, at);
    return requireNonNull(reader.rootDefinition).mapping().withSchema(reader::withDefinitions);
  }

  static Mapping ofParameters(@Nullable Object target, Method method) {
    MappingReader reader = new MappingReader(null);
    return ObjectMappings.ofParameters(target, method, reader).withSchema(reader::withDefinitions);
  }

  Mapping read(JavaType type, String at) {
    require(type.depth() <= MAX_TYPE_DEPTH, at, "has a generic type that nests without end");
    return unconstrained(type, at).withSchema(schema -> ConstraintKeywords.addTo(schema, type));
  }

  static Mapping described(Mapping mapping, JsonAnnotations annotations) {
    return annotations.description().map(text -> mapping.with("description", text)).orElse(mapping);
  }

  private Mapping unconstrained(JavaType type, String at) {
    Class<?> raw = type.raw();
    List<JavaType> arguments = type.arguments();
    Optional<Mapping> scalar = ScalarMappings.of(raw);
    if (scalar.isPresent()) {
      return scalar.get();
    }
    if (raw.isArray()) {
      require(
          raw != byte[].class,
          at,
          "is a byte[], which is Base64 to Jackson and an array to JSON-B");
      require(
          raw != char[].class,
          at,
          "is a char[], which is a string to Jackson and an array to JSON-B");
      return ContainerMappings.array(read(arguments.get(0), at), raw.componentType());
    }
    require(
        arguments.size() == raw.getTypeParameters().length,
        at,
        "must give the type arguments of " + raw.getSimpleName());
    if (raw == Optional.class) {
      return ContainerMappings.optional(read(arguments.get(0), at));
    } else if (Set.of(Collection.class, List.class, ArrayList.class).contains(raw)) {
      return ContainerMappings.list(read(arguments.get(0), at));
    } else if (Set.of(Set.class, HashSet.class, LinkedHashSet.class).contains(raw)) {
      return ContainerMappings.set(read(arguments.get(0), at));
    } else if (Set.of(Map.class, HashMap.class, LinkedHashMap.class).contains(raw)) {
      Class<?> key = arguments.get(0).raw();
      require(key == String.class || key.isEnum(), at, "must have strings or an enum as its keys");
      return key.isEnum()
          ? ContainerMappings.enumMap(
              EnumValues.of(key).constants(), () -> read(arguments.get(1), at))
          : ContainerMappings.map(read(arguments.get(1), at));
    } else if (raw.isEnum()) {
      return define(new Key(JavaType.of(raw), false), () -> EnumValues.of(raw).mapping());
    }
    return objectOrUnion(type.with(List.of()), at);
  }

  private Mapping objectOrUnion(JavaType type, String at) {
    Class<?> raw = type.raw();
    checkClass(raw, at);
    TaggedUnion union = TaggedUnion.around(raw).orElse(null);
    List<Class<?>> branches = union == null ? List.of() : union.branchesOf(raw);
    if (union != null && branches.stream().anyMatch(branch -> branch != raw)) {
      return define(new Key(type, true), () -> union(type, union));
    }
    require(
        TaggedUnion.isConcrete(raw),
        raw.getSimpleName(),
        "must name its subtypes, with @JsonTypeInfo or @JsonbTypeInfo");
    return object(type);
  }

  private static void checkClass(Class<?> type, String at) {
    String name = type.getSimpleName();
    List<Class<?>> hierarchy = JavaType.hierarchy(type);
    require(
        !hierarchy.isEmpty()
            && !type.isEnum()
            && Stream.of(Iterable.class, Map.class)
                .noneMatch(each -> !type.isRecord() && each.isAssignableFrom(type))
            && hierarchy.stream()
                .map(Class::getSuperclass)
                .allMatch(
                    parent ->
                        parent == null
                            || parent == Object.class
                            || parent == Record.class
                            || hierarchy.contains(parent)),
        at,
        "has the type " + name + ", which is not supported");
    require(
        type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers()),
        name,
        "must be static");
    JsonAnnotations.on(hierarchy).allowOnly(JsonAnnotations.ON_TYPE, name);
    JsonAnnotations.on(type.getPackage()).allowOnly(Map.of(), type.getPackageName());
  }

  private Mapping object(JavaType type) {
    return define(new Key(type, false), () -> ObjectMappings.ofClass(type, this));
  }

  private Mapping union(JavaType type, TaggedUnion union) {
    Map<String, Mapping> byTag = new LinkedHashMap<>();
    for (Class<?> branch : union.branchesOf(type.raw())) {
      checkClass(branch, type.raw().getSimpleName());
      // A branch counts twice, so that it is written under its name.
      object(type.narrowedTo(branch));
      byTag.put(requireNonNull(union.tags().get(branch)), object(type.narrowedTo(branch)));
    }
    return new Mapping(
        () ->
            Mapping.keywords(
                "anyOf", byTag.values().stream().map(each -> each.schema().get()).toList()),
        (value, pointer, checks) ->
            requireNonNull(byTag.get(value.asJsonObject().getString(union.key())))
                .bind(value, pointer, checks));
  }

  private Mapping define(Key key, Supplier<Mapping> make) {
    Definition definition =
        definitions.computeIfAbsent(key, unused -> new Definition(freeName(key)));
    if (definition.uses++ == 0) {
      // The root's description is the contract's.
      if (root != null && rootDefinition == null) {
        rootDefinition = definition;
        definition.mapping = make.get();
      } else {
        definition.mapping = described(make.get(), JsonAnnotations.on(key.type().raw()));
      }
    }
    return new Mapping(
        () ->
            definition.uses == 1
                ? definition.mapping().schema().get()
                : Mapping.keywords(
                    "$ref", definition == rootDefinition ? "#" : "#/$defs/" + definition.name),
        (value, pointer, checks) -> definition.mapping().bind(value, pointer, checks));
  }

  private String freeName(Key key) {
    String name = key.type().raw().getSimpleName().replaceAll("\\W", "_");
    long taken =
        definitions.values().stream().filter(each -> each.name.matches(name + "(-\\d+)?")).count();
    return taken == 0 ? name : name + "-" + (taken + 1);
  }

  private Map<String, Object> withDefinitions(Map<String, Object> schema) {
    Map<String, Object> shared = new LinkedHashMap<>();
    definitions.values().stream()
        .filter(each -> each.uses > 1 && each != rootDefinition)
        .forEach(each -> shared.put(each.name, each.mapping().schema().get()));
    Map<String, Object> whole =
        shared.isEmpty() ? Mapping.keywords() : Mapping.keywords("$defs", shared);
    whole.putAll(schema);
    return whole;
  }
}
