package dev.tenon.types;

import static dev.tenon.types.Refusal.require;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The annotations of some elements. Jackson's are read by name, so that they are the host's own, of
 * any version, and need not be there at all.
 */
record JsonAnnotations(List<Annotation> all) {
  // What is honoured in each place, or leaves the JSON that is read as it is: names and attributes.
  static final Map<String, String> ON_TYPE =
      Map.of(
          "JsonClassDescription", "value",
          "JsonIgnoreProperties", "value ignoreUnknown allowGetters allowSetters",
          "JsonInclude", "value content",
          "JsonNaming", "value",
          "JsonPropertyOrder", "value alphabetic",
          "JsonSubTypes", "value failOnRepeatedNames",
          "JsonTypeInfo", "use include property visible",
          "JsonTypeName", "value",
          "JsonbPropertyOrder", "value",
          "JsonbTypeInfo", "key value");
  static final Map<String, String> ON_MEMBER =
      Map.of(
          "JsonGetter", "value",
          "JsonIgnore", "value",
          "JsonInclude", "value content",
          "JsonProperty", "value required access index defaultValue",
          "JsonPropertyDescription", "value",
          "JsonSetter", "value",
          "JsonbProperty", "value nillable",
          "JsonbTransient", "");
  static final Map<String, String> ON_CREATOR =
      Map.of("JsonCreator", "mode", "JsonbCreator", "", "JsonIgnore", "value");
  static final Map<String, String> ON_CONSTANT =
      Map.of(
          "JsonEnumDefaultValue", "",
          "JsonProperty", "value",
          "JsonPropertyDescription", "value",
          "JsonbProperty", "value");

  static JsonAnnotations on(AnnotatedElement element) {
    return on(List.of(element));
  }

  static JsonAnnotations on(Collection<? extends AnnotatedElement> elements) {
    Set<Annotation> all = new LinkedHashSet<>();
    elements.forEach(element -> collect(element, all));
    return new JsonAnnotations(List.copyOf(all));
  }

  /** An annotation that is marked JacksonAnnotationsInside stands for those that it carries. */
  private static void collect(AnnotatedElement element, Set<Annotation> all) {
    for (Annotation each : element.getDeclaredAnnotations()) {
      if (!is(each, "JacksonAnnotationsInside")
          && all.add(each)
          && Stream.of(each.annotationType().getAnnotations())
              .anyMatch(meta -> is(meta, "JacksonAnnotationsInside"))) {
        collect(each.annotationType(), all);
      }
    }
  }

  static boolean isOfJsonLibrary(Class<?> type) {
    return Stream.of(
            "com.fasterxml.jackson.", "tools.jackson.", "jakarta.json.bind.", "javax.json.bind.")
        .anyMatch(type.getName()::startsWith);
  }

  private static boolean is(Annotation annotation, String name) {
    Class<?> type = annotation.annotationType();
    return isOfJsonLibrary(type) && type.getSimpleName().equals(name);
  }

  Stream<Annotation> named(String... names) {
    return all.stream().filter(each -> Stream.of(names).anyMatch(name -> is(each, name)));
  }

  boolean has(String... names) {
    return named(names).findAny().isPresent();
  }

  /** Whether one of that name has the attribute with the value, which is given as text. */
  boolean has(String name, Map.Entry<String, String> attribute) {
    return named(name)
        .anyMatch(each -> text(each, attribute.getKey()).equals(attribute.getValue()));
  }

  /** The one JSON name that these annotations give, if any. */
  Optional<String> name(String at) {
    List<String> names =
        values("JsonProperty", "JsonbProperty", "JsonGetter", "JsonSetter").distinct().toList();
    require(names.size() <= 1, at, "has more than one JSON name: " + names);
    return names.stream().findFirst();
  }

  Optional<String> description() {
    return Stream.concat(
            all.stream().filter(Description.class::isInstance).map(each -> text(each, "value")),
            values("JsonPropertyDescription", "JsonClassDescription"))
        .findFirst();
  }

  Stream<String> values(String... names) {
    return named(names).map(each -> text(each, "value")).filter(value -> !value.isEmpty());
  }

  /** Refuses each annotation of a JSON library, and each attribute of one, that is not listed. */
  void allowOnly(Map<String, String> honoured, String at) {
    for (Annotation each : all) {
      Class<?> type = each.annotationType();
      String name = type.getSimpleName();
      // JsonbNillable may stand anywhere, since it only makes null appear.
      if (!isOfJsonLibrary(type) || name.equals("JsonbNillable")) {
        continue;
      }
      String attributes = honoured.get(name);
      if (attributes == null) {
        throw unsupported(at, name);
      }
      for (Method attribute : type.getDeclaredMethods()) {
        if (!Arrays.asList(attributes.split(" ")).contains(attribute.getName())
            && !Objects.deepEquals(
                attribute(each, attribute.getName()), attribute.getDefaultValue())) {
          throw unsupported(at, name + "(" + attribute.getName() + ")");
        }
      }
    }
  }

  static IllegalArgumentException unsupported(String at, String annotation) {
    return Refusal.of(at, "has @" + annotation + ", which a schema cannot follow");
  }

  static String text(Annotation annotation, String attribute) {
    return attribute(annotation, attribute).toString();
  }

  static Object attribute(Annotation annotation, String name) {
    try {
      return annotation.annotationType().getMethod(name).invoke(annotation);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(annotation.annotationType().getName(), e);
    }
  }
}
