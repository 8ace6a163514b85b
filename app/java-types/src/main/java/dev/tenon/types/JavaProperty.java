package dev.tenon.types;

import static dev.tenon.types.Refusal.require;
import static java.util.Map.entry;

import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The field, accessors and parameter that stand for one member, and share their annotations. */
record JavaProperty(String javaName, String at, List<AnnotatedElement> elements) {
  JsonAnnotations annotations() {
    return JsonAnnotations.on(elements);
  }

  <T> Stream<T> all(Class<T> kind) {
    return elements.stream().filter(kind::isInstance).map(kind::cast);
  }

  Optional<Field> field() {
    return all(Field.class).findFirst();
  }

  private Stream<Method> setters() {
    return all(Method.class).filter(method -> method.getParameterCount() == 1);
  }

  /** Whether an annotation or a modifier keeps a model from setting it. */
  boolean isExcluded() {
    JsonAnnotations annotations = annotations();
    boolean ignored = annotations.has("JsonIgnore", entry("value", "true"));
    require(
        !ignored
            || setters()
                .map(JsonAnnotations::on)
                .noneMatch(
                    each -> each.has("JsonProperty", "JsonSetter") && !each.has("JsonIgnore")),
        at,
        "has @JsonIgnore, and also a setter that is marked as a property");
    return ignored
        || annotations.has("JsonbTransient")
        || annotations.has("JsonProperty", entry("access", "READ_ONLY"))
        || all(Field.class).anyMatch(field -> Modifier.isTransient(field.getModifiers()));
  }

  /** The parameter, setter or field that takes its value. Without one, it is read-only. */
  Optional<AnnotatedElement> target() {
    Optional<AnnotatedElement> parameter =
        all(Parameter.class).map(AnnotatedElement.class::cast).findFirst();
    if (parameter.isPresent()) {
      return parameter;
    }
    boolean marked = annotations().has("JsonProperty", "JsonSetter");
    List<Method> setters =
        setters().filter(each -> marked || Modifier.isPublic(each.getModifiers())).toList();
    if (!setters.isEmpty()) {
      Method nearest = setters.get(0);
      require(
          setters.stream()
                  .filter(each -> each.getDeclaringClass() == nearest.getDeclaringClass())
                  .count()
              == 1,
          at,
          "has more than one setter");
      return Optional.of(nearest);
    }
    return field()
        .filter(field -> !field.getDeclaringClass().isRecord())
        .filter(field -> marked || Modifier.isPublic(field.getModifiers()))
        .filter(field -> !Modifier.isFinal(field.getModifiers()))
        .map(AnnotatedElement.class::cast);
  }

  /** Its type, with the annotations of all its elements. */
  JavaType type(Map<Type, JavaType> variables) {
    AnnotatedType taken = typeOf(target().orElseThrow());
    // Constraints on type arguments are written at the field, and a compact constructor lacks them.
    AnnotatedType declared =
        field()
            .map(Field::getAnnotatedType)
            .filter(each -> each.getType().equals(taken.getType()))
            .orElse(taken);
    JavaType type = JavaType.of(declared, variables, at);
    return type.with(
        Stream.of(
                type.annotations().stream(),
                annotations().all().stream(),
                setters().flatMap(each -> Stream.of(each.getParameters()[0].getAnnotations())),
                elements.stream().flatMap(each -> Stream.of(typeOf(each).getAnnotations())))
            .flatMap(each -> each)
            .distinct()
            .toList());
  }

  private static AnnotatedType typeOf(AnnotatedElement element) {
    if (element instanceof Method method) {
      return method.getParameterCount() == 0
          ? method.getAnnotatedReturnType()
          : method.getAnnotatedParameterTypes()[0];
    }
    return element instanceof Field field
        ? field.getAnnotatedType()
        : ((Parameter) element).getAnnotatedType();
  }
}
