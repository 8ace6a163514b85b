package dev.tenon.types;

import static dev.tenon.types.Refusal.require;
import static java.util.Map.entry;

import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds how a record or a class is made, and which of its members a model may set. */
final class ClassProperties {
  private final Class<?> type;
  private final String at;
  private final List<Class<?>> hierarchy;
  private final JsonAnnotations annotations;
  private final Map<String, JavaProperty> properties = new LinkedHashMap<>();
  private final Executable creator;

  ClassProperties(Class<?> type) {
    this.type = type;
    this.at = type.getSimpleName();
    this.hierarchy = JavaType.hierarchy(type);
    this.annotations = JsonAnnotations.on(hierarchy);
    this.creator = findCreator();
    // A superclass's members come first, while the nearest element of each member does.
    for (int i = hierarchy.size() - 1; i >= 0; i--) {
      for (Field field : hierarchy.get(i).getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
          property(nameOf(field)).elements().add(0, field);
        }
      }
    }
    methods().filter(method -> !method.equals(creator)).forEach(this::addMethod);
    Parameter[] parameters = creator.getParameters();
    for (int i = 0; i < parameters.length; i++) {
      JavaProperty property = propertyOf(parameters[i], i);
      require(
          property.all(Parameter.class).findAny().isEmpty(),
          property.at(),
          "has a JSON name that is taken");
      property.elements().add(parameters[i]);
    }
  }

  Executable creator() {
    return creator;
  }

  Collection<JavaProperty> all() {
    return properties.values();
  }

  /** The members that a model may set, by JSON name. No other is in the schema, or ever bound. */
  Map<String, JavaProperty> settable() {
    Set<String> ignored = new HashSet<>();
    annotations
        .named("JsonIgnoreProperties")
        .filter(each -> JsonAnnotations.attribute(each, "allowSetters").equals(false))
        .forEach(
            each -> ignored.addAll(List.of((String[]) JsonAnnotations.attribute(each, "value"))));
    List<JavaProperty> kept =
        all().stream()
            .filter(each -> !ignored.contains(each.javaName()) && !ignored.contains(jsonName(each)))
            .filter(each -> each.all(Field.class).map(Field::getName).noneMatch(ignored::contains))
            .toList();
    for (JavaProperty each : all()) {
      if (!kept.contains(each) || each.isExcluded()) {
        each.field().ifPresent(this::checkNoParameterMaySet);
      }
    }
    Map<String, JavaProperty> settable = byName(kept, this::jsonName);
    require(
        type.isRecord()
            || !settable.isEmpty()
            || kept.stream().allMatch(each -> each.field().isEmpty() || each.isExcluded()),
        at,
        "has no member that can be set: give it setters, public fields or a @JsonCreator");
    return settable;
  }

  /** Nothing tells which field a parameter sets if it has no member's name, and no annotation. */
  private void checkNoParameterMaySet(Field ignored) {
    for (JavaProperty each : all()) {
      require(
          !(each.elements().get(0) instanceof Parameter parameter)
              || parameter.getType() != ignored.getType()
              || each.annotations().name(each.at()).isPresent(),
          each.at(),
          "may set the ignored member "
              + ignored.getName()
              + ": name it after the field that it sets");
    }
  }

  static Map<String, JavaProperty> byName(
      List<JavaProperty> properties, Function<JavaProperty, String> name) {
    Map<String, JavaProperty> settable = new LinkedHashMap<>();
    for (JavaProperty each : properties) {
      // These three speak for the whole object, even from an ignored member.
      if (each.annotations().has("JsonAnyGetter", "JsonAnySetter", "JsonValue")) {
        each.annotations().allowOnly(JsonAnnotations.ON_MEMBER, each.at());
      }
      if (!each.isExcluded()) {
        each.annotations().allowOnly(JsonAnnotations.ON_MEMBER, each.at());
        require(
            each.target().isEmpty() || settable.put(name.apply(each), each) == null,
            each.at(),
            "has a JSON name that is taken");
      }
    }
    return settable;
  }

  private Stream<Method> methods() {
    return hierarchy.stream()
        .flatMap(
            each ->
                Stream.of(each.getDeclaredMethods()).sorted(Comparator.comparing(Method::toString)))
        .filter(method -> !method.isSynthetic());
  }

  private JavaProperty property(String name) {
    return properties.computeIfAbsent(
        name, key -> new JavaProperty(key, at + "." + key, new ArrayList<>()));
  }

  /** The field {@code isAdmin} belongs with {@code setAdmin}. */
  private String nameOf(Field field) {
    String name = field.getName();
    return name.matches("is\\p{Lu}.*")
            && !type.isRecord()
            && methods().anyMatch(method -> method.getName().equals("set" + name.substring(2)))
            && Stream.of(field.getDeclaringClass().getDeclaredFields())
                .noneMatch(other -> other.getName().equalsIgnoreCase(name.substring(2)))
        ? decapitalize(name.substring(2))
        : name;
  }

  private void addMethod(Method method) {
    String name = method.getName();
    int count = method.getParameterCount();
    JsonAnnotations own = JsonAnnotations.on(method);
    String rest = name.replaceFirst(count == 0 ? "^(get|is)(?=\\p{Lu})" : "^set(?=\\p{Lu})", "");
    if (Modifier.isStatic(method.getModifiers()) || count > 1) {
      own.allowOnly(Map.of("JsonIgnore", "value"), at + "." + name);
    } else if (count == 0 && properties.containsKey(name)) {
      property(name).elements().add(method);
    } else if (!rest.equals(name)
        || own.all().stream()
            .anyMatch(each -> JsonAnnotations.isOfJsonLibrary(each.annotationType()))) {
      if (count == 1 && type.isRecord()) {
        own.allowOnly(Map.of("JsonIgnore", "value"), at + "." + name);
        return;
      }
      String plain = decapitalize(rest);
      property(
              properties.containsKey(plain)
                  ? plain
                  : properties.keySet().stream()
                      .filter(rest::equalsIgnoreCase)
                      .findFirst()
                      .orElse(plain))
          .elements()
          .add(method);
    }
  }

  private static String decapitalize(String name) {
    int capitals = (int) name.chars().takeWhile(Character::isUpperCase).count();
    return name.substring(0, capitals).toLowerCase(Locale.ROOT) + name.substring(capitals);
  }

  private JavaProperty propertyOf(Parameter parameter, int index) {
    if (isCanonical(creator)) {
      return property(type.getRecordComponents()[index].getName());
    }
    Optional<String> given = JsonAnnotations.on(parameter).name(at);
    Optional<String> own =
        parameter.isNamePresent() ? Optional.of(parameter.getName()) : Optional.empty();
    return given
        .flatMap(name -> all().stream().filter(each -> jsonName(each).equals(name)).findFirst())
        .or(() -> own.map(properties::get))
        .or(() -> given.or(() -> own).map(this::property))
        .orElseThrow(() -> unnamed(at));
  }

  static IllegalArgumentException unnamed(String at) {
    return Refusal.of(
        at, "has a parameter without a name: compile with -parameters, or add @JsonProperty");
  }

  boolean isCanonical(Executable candidate) {
    return type.isRecord()
        && candidate instanceof Constructor<?>
        && Arrays.equals(
            candidate.getParameterTypes(),
            Stream.of(type.getRecordComponents()).map(each -> each.getType()).toArray());
  }

  private Executable findCreator() {
    List<Executable> constructors =
        Stream.<Executable>of(type.getDeclaredConstructors())
            .filter(
                each ->
                    !each.isSynthetic()
                        && !JsonAnnotations.on(each).has("JsonIgnore", entry("value", "true")))
            .toList();
    List<Executable> marked =
        Stream.concat(
                constructors.stream(),
                Stream.of(type.getDeclaredMethods())
                    .filter(each -> Modifier.isStatic(each.getModifiers())))
            .filter(each -> JsonAnnotations.on(each).has("JsonCreator", "JsonbCreator"))
            .toList();
    List<Executable> found =
        Stream.of(
                marked,
                constructors.stream().filter(this::isCanonical).toList(),
                constructors.stream()
                    .filter(each -> each.getParameterCount() > 0 && hasJsonNames(each))
                    .toList(),
                constructors.stream().filter(each -> each.getParameterCount() == 0).toList())
            .filter(each -> !each.isEmpty())
            .findFirst()
            .orElse(constructors);
    require(
        found.size() == 1,
        at,
        "must have one @JsonCreator, one constructor, or a constructor without parameters");
    Executable chosen = found.get(0);
    JsonAnnotations own = JsonAnnotations.on(chosen);
    own.allowOnly(JsonAnnotations.ON_CREATOR, at);
    // Jackson may hand the whole value to a creator's one unnamed parameter.
    boolean mayDelegate =
        chosen.getParameterCount() == 1 && !hasJsonNames(chosen) && !isCanonical(chosen);
    if (own.has("JsonCreator")
        && !own.has("JsonCreator", entry("mode", "PROPERTIES"))
        && (mayDelegate || !own.has("JsonCreator", entry("mode", "DEFAULT")))) {
      throw JsonAnnotations.unsupported(at, "JsonCreator without mode = PROPERTIES");
    }
    return chosen;
  }

  private boolean hasJsonNames(Executable candidate) {
    return Stream.of(candidate.getParameters())
        .allMatch(each -> JsonAnnotations.on(each).name(at + "." + each.getName()).isPresent());
  }

  private String jsonName(JavaProperty property) {
    return property
        .annotations()
        .name(property.at())
        .or(
            () ->
                annotations
                    .named("JsonNaming")
                    .findFirst()
                    .map(naming -> translate(naming, property.javaName())))
        .orElse(property.javaName());
  }

  /** Asks the host's own strategy, if it is one of Jackson's, which go by the name alone. */
  private String translate(Annotation naming, String name) {
    Class<?> strategy = (Class<?>) JsonAnnotations.attribute(naming, "value");
    if (!JsonAnnotations.isOfJsonLibrary(strategy)) {
      throw JsonAnnotations.unsupported(at, "JsonNaming(" + strategy.getSimpleName() + ")");
    }
    try {
      for (Class<?> owner = strategy; owner != null; owner = owner.getSuperclass()) {
        for (Method method : owner.getDeclaredMethods()) {
          if (method.getName().equals("translate")) {
            method.setAccessible(true);
            return (String) method.invoke(strategy.getConstructor().newInstance(), name);
          }
        }
      }
      return name;
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(at + " has a @JsonNaming that failed", e);
    }
  }
}
