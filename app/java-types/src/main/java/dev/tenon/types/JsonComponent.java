package dev.tenon.types;

import dev.tenon.api.Pointers;
import jakarta.json.bind.annotation.JsonbNillable;
import jakarta.json.bind.annotation.JsonbProperty;
import jakarta.json.bind.annotation.JsonbTransient;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.NotNull;
import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A record's component as JSON sees it. Its annotations are read from the field behind it. */
record JsonComponent(Field field) {
  private static final ClassValue<List<JsonComponent>> OF_RECORD =
      new ClassValue<>() {
        @Override
        protected List<JsonComponent> computeValue(Class<?> record) {
          return Stream.of(record.getRecordComponents())
              .map(component -> new JsonComponent(fieldOf(record, component.getName())))
              .filter(member -> !member.isTransient())
              .toList();
        }
      };

  /** The components that are not transient, in the record's order. */
  static List<JsonComponent> of(Class<?> record) {
    return OF_RECORD.get(record);
  }

  private static Field fieldOf(Class<?> record, String name) {
    try {
      Field field = record.getDeclaredField(name);
      field.setAccessible(true);
      return field;
    } catch (NoSuchFieldException e) {
      throw new LinkageError(record.getName(), e);
    }
  }

  String name() {
    JsonbProperty property = field.getAnnotation(JsonbProperty.class);
    return property == null || property.value().isEmpty() ? field.getName() : property.value();
  }

  /** The name as one step of a JSON Pointer. */
  String step() {
    return Pointers.child("", name());
  }

  boolean isTransient() {
    return field.isAnnotationPresent(JsonbTransient.class);
  }

  /** Any library's Nullable counts, unless a constraint forbids null. */
  boolean isNullable() {
    return !field.getType().isPrimitive()
        && Stream.of(NotNull.class, NotBlank.class, NotEmpty.class)
            .noneMatch(field::isAnnotationPresent)
        && annotations()
            .anyMatch(
                each ->
                    (each instanceof JsonbNillable nillable && nillable.value())
                        || each.annotationType().getSimpleName().equals("Nullable"));
  }

  boolean isRequired() {
    return field.getType() != Optional.class && !isNullable();
  }

  Stream<Annotation> annotations() {
    return Stream.concat(
        Stream.of(field.getAnnotations()), Stream.of(field.getAnnotatedType().getAnnotations()));
  }

  Optional<Object> valueIn(Object record) {
    try {
      return Optional.ofNullable(field.get(record));
    } catch (IllegalAccessException e) {
      throw new LinkageError(field.toString(), e);
    }
  }
}
