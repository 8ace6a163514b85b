package dev.tenon.types;

import jakarta.json.bind.annotation.JsonbCreator;
import jakarta.json.bind.annotation.JsonbNillable;
import jakarta.json.bind.annotation.JsonbProperty;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import jakarta.json.bind.annotation.JsonbTypeInfo;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Refuses, before any answer is read, a type on which the schema and JSON-B could disagree. */
final class SupportedTypeCheck {
  private static final Set<Type> OF_ONE_TYPE = Set.of(List.class, Set.class, Optional.class);
  private static final Set<Class<?>> UNDERSTOOD =
      Set.of(
          JsonbProperty.class, JsonbNillable.class, JsonbPropertyOrder.class, JsonbTypeInfo.class);

  private final Set<Class<?>> seen = new HashSet<>();

  private SupportedTypeCheck() {}

  static void check(Class<?> root) {
    String at = root.getSimpleName();
    require(root.isRecord() || root.isSealed(), at, "must be a record or a sealed interface");
    new SupportedTypeCheck().visit(root, at);
  }

  private void visit(Type type, String at) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      require(
          OF_ONE_TYPE.contains(generic.getRawType())
              || (generic.getRawType().equals(Map.class) && arguments[0].equals(String.class)),
          at,
          "may be generic only as a List, a Set, an Optional or a Map with String keys");
      visit(arguments[arguments.length - 1], at);
    } else if (!(type instanceof Class<?> plain)) {
      throw new IllegalArgumentException(at + " must have a concrete type");
    } else if (ScalarKeywords.keywords(plain).isEmpty() && seen.add(plain)) {
      visitOwn(plain, at);
    }
  }

  private void visitOwn(Class<?> type, String at) {
    String name = type.getSimpleName();
    checkAnnotations(Stream.of(type.getAnnotations()), name);
    checkAnnotations(Stream.of(type.getPackage().getAnnotations()), type.getPackageName());
    if (type.isRecord()) {
      visitRecord(type, name);
    } else if (type.isEnum()) {
      require(
          Stream.of(type.getFields())
              .noneMatch(each -> each.isAnnotationPresent(JsonbProperty.class)),
          name,
          "cannot rename its constants");
    } else {
      require(type.isSealed(), at, "has the type " + name + ", which is not supported");
      List<Class<?>> branches =
          TaggedUnion.of(type).stream()
              .flatMap(union -> union.byAlias().values().stream())
              .toList();
      List<Class<?>> permitted = List.of(type.getPermittedSubclasses());
      require(
          branches.size() == permitted.size()
              && branches.containsAll(permitted)
              && branches.stream().allMatch(Class::isRecord),
          name,
          "must permit only records, and list each once in @JsonbTypeInfo");
      branches.forEach(branch -> visit(branch, name));
    }
  }

  private void visitRecord(Class<?> record, String name) {
    Constructor<?>[] constructors = record.getDeclaredConstructors();
    require(
        Modifier.isPublic(record.getModifiers())
            && constructors.length == 1
            && Stream.of(record.getDeclaredMethods())
                .noneMatch(method -> method.isAnnotationPresent(JsonbCreator.class)),
        name,
        "must be public, and be made by its canonical constructor alone");
    require(
        !BeanValidation.hasGroups(record),
        name,
        "has a constraint outside the default group, which would never be checked");
    Set<String> names = new HashSet<>();
    TaggedUnion.around(record).ifPresent(union -> names.add(union.key()));
    List<String> parameters =
        Stream.of(constructors[0].getParameters())
            .map(
                each ->
                    Optional.ofNullable(each.getAnnotation(JsonbProperty.class))
                        .map(JsonbProperty::value)
                        .filter(value -> !value.isEmpty())
                        .orElse(each.getName()))
            .toList();
    for (JsonComponent member : JsonComponent.of(record)) {
      String at = name + "." + member.field().getName();
      require(names.add(member.name()), at, "has a JSON name that is taken");
      require(parameters.contains(member.name()), at, "has another JSON name in the constructor");
      checkAnnotations(member.annotations(), at);
      visit(member.field().getGenericType(), at);
    }
  }

  /** Adapters, formats and the like change the JSON in ways that no schema can be derived from. */
  private static void checkAnnotations(Stream<Annotation> annotations, String at) {
    annotations
        .map(Annotation::annotationType)
        .filter(type -> type.getPackageName().startsWith("jakarta.json.bind"))
        .forEach(
            type ->
                require(
                    UNDERSTOOD.contains(type),
                    at,
                    "has @" + type.getSimpleName() + ", which a schema cannot follow"));
  }

  private static void require(boolean holds, String at, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(at + " " + otherwise);
    }
  }
}
