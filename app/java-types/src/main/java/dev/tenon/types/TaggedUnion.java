package dev.tenon.types;

import jakarta.json.bind.annotation.JsonbSubtype;
import jakarta.json.bind.annotation.JsonbTypeInfo;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** An interface with {@link JsonbTypeInfo}: its tag property, and its records by tag value. */
record TaggedUnion(String key, Map<String, Class<?>> byAlias) {
  static Optional<TaggedUnion> of(Class<?> type) {
    JsonbTypeInfo info = type.getAnnotation(JsonbTypeInfo.class);
    if (info == null || !type.isInterface()) {
      return Optional.empty();
    }
    Map<String, Class<?>> byAlias = new LinkedHashMap<>();
    for (JsonbSubtype subtype : info.value()) {
      byAlias.put(subtype.alias(), subtype.type());
    }
    return Optional.of(new TaggedUnion(info.key(), byAlias));
  }

  /** The union that a record is a branch of. */
  static Optional<TaggedUnion> around(Class<?> record) {
    return Stream.of(record.getInterfaces())
        .flatMap(type -> of(type).stream())
        .filter(union -> union.byAlias.containsValue(record))
        .findFirst();
  }

  String aliasOf(Class<?> record) {
    return byAlias.keySet().stream()
        .filter(alias -> record.equals(byAlias.get(alias)))
        .findFirst()
        .orElseThrow();
  }
}
