package dev.tenon.types;

import static dev.tenon.types.Refusal.require;
import static java.util.Objects.requireNonNull;

import jakarta.json.JsonNumber;
import jakarta.json.JsonString;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An enum's constants, by the JSON value of each: a string, or an integer as text. */
record EnumValues(Map<String, Object> constants, boolean numeric) {
  static EnumValues of(Class<?> type) {
    String at = type.getSimpleName();
    List<AnnotatedElement> members = new ArrayList<>();
    for (Class<?> each : JavaType.hierarchy(type)) {
      JsonAnnotations.on(each).allowOnly(Map.of("JsonClassDescription", "value"), at);
      Stream.of(each.getDeclaredFields())
          .filter(field -> !field.isEnumConstant())
          .forEach(members::add);
      Stream.of(each.getDeclaredMethods())
          .filter(method -> !method.isBridge())
          .forEach(members::add);
    }
    JsonAnnotations.on(members)
        .allowOnly(Map.of("JsonValue", "", "JsonCreator", "mode", "JsonIgnore", "value"), at);
    List<AnnotatedElement> sources = marked(members, "JsonValue");
    require(sources.size() <= 1, at, "has more than one @JsonValue");
    Map<String, Object> constants = new LinkedHashMap<>();
    Set<Boolean> numeric = new HashSet<>();
    try {
      for (Object constant : type.getEnumConstants()) {
        String name = ((Enum<?>) constant).name();
        String place = at + "." + name;
        JsonAnnotations annotations = JsonAnnotations.on(type.getField(name));
        annotations.allowOnly(JsonAnnotations.ON_CONSTANT, place);
        Optional<String> renamed = annotations.name(place);
        Object value = sources.isEmpty() ? renamed.orElse(name) : read(sources.get(0), constant);
        require(
            value instanceof String || value instanceof Integer || value instanceof Long,
            place,
            "must have a string or an integer as its @JsonValue");
        require(renamed.stream().allMatch(value::equals), place, "has more than one JSON name");
        require(
            constants.put(value.toString(), constant) == null,
            place,
            "has a JSON name that is taken");
        numeric.add(value instanceof Number);
        for (AnnotatedElement creator : marked(members, "JsonCreator")) {
          ((Method) creator).setAccessible(true);
          require(
              makes((Method) creator, value, constant),
              place,
              "is not what @JsonCreator makes of its JSON value");
        }
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException(at + " has a @JsonValue that failed", e);
    }
    require(numeric.size() == 1, at, "must have constants, with JSON values of one type");
    return new EnumValues(constants, numeric.contains(true));
  }

  private static List<AnnotatedElement> marked(List<AnnotatedElement> members, String name) {
    return members.stream().filter(each -> JsonAnnotations.on(each).has(name)).toList();
  }

  private static Object read(AnnotatedElement source, Object constant)
      throws ReflectiveOperationException {
    if (source instanceof Field field) {
      field.setAccessible(true);
      return field.get(constant);
    }
    ((Method) source).setAccessible(true);
    return ((Method) source).invoke(constant);
  }

  private static boolean makes(Method creator, Object value, Object constant) {
    try {
      return !JsonAnnotations.on(List.of(creator.getParameters())).has("JsonProperty")
          && constant.equals(creator.invoke(null, value));
    } catch (ReflectiveOperationException | IllegalArgumentException e) {
      return false;
    }
  }

  Mapping mapping() {
    List<?> values =
        numeric
            ? constants.keySet().stream().map(BigDecimal::new).toList()
            : List.copyOf(constants.keySet());
    return new Mapping(
        () -> Mapping.keywords("type", numeric ? "integer" : "string", "enum", values),
        (value, pointer, checks) ->
            requireNonNull(
                constants.get(
                    value instanceof JsonString text
                        ? text.getString()
                        : Long.toString(((JsonNumber) value).bigDecimalValue().longValueExact()))));
  }
}
