package dev.tenon.types;

import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One Java type as JSON. Its schema and its binder are always made together, from the same members,
 * so that they cannot disagree.
 *
 * @param schema gives a new map, which the caller may add to
 */
record Mapping(Supplier<Map<String, Object>> schema, Binder binder) {
  /** Makes the Java value for JSON that the schema has accepted. */
  interface Binder {
    @Nullable Object bind(JsonValue value, String pointer, BeanValidation checks)
        throws ReflectiveOperationException;
  }

  /** A value that its Java type does not take. It has no cause, which might quote the value. */
  static final class UnboundValueException extends RuntimeException {
    private static final long serialVersionUID = 1;
    final String pointer;

    UnboundValueException(String pointer) {
      this.pointer = pointer;
    }
  }

  @Nullable Object bind(JsonValue value, String pointer, BeanValidation checks) {
    try {
      return binder.bind(value, pointer, checks);
    } catch (UnboundValueException e) {
      throw e;
    } catch (ReflectiveOperationException | RuntimeException e) {
      if (e.getCause() instanceof VirtualMachineError error) {
        throw error;
      }
      throw new UnboundValueException(pointer);
    }
  }

  /** The same, with the schema that the function makes of this one's. */
  Mapping withSchema(Function<Map<String, Object>, Map<String, Object>> change) {
    return new Mapping(() -> change.apply(schema.get()), binder);
  }

  Mapping with(String keyword, Object value) {
    return withSchema(
        keywords -> {
          keywords.put(keyword, value);
          return keywords;
        });
  }

  Mapping orNull(@Nullable Object none) {
    return new Mapping(
        () -> allowNull(schema.get()),
        (value, pointer, checks) ->
            value.getValueType() == JsonValue.ValueType.NULL ? none : bind(value, pointer, checks));
  }

  private static Map<String, Object> allowNull(Map<String, Object> keywords) {
    if (!(keywords.get("type") instanceof String type)
        || keywords.containsKey("enum")
        || keywords.containsKey("const")) {
      return keywords.isEmpty()
          ? keywords
          : keywords("anyOf", List.of(Map.of("type", "null"), keywords));
    }
    keywords.put("type", List.of(type, "null"));

    return keywords;
  }

  /** Keywords and their values, in turn. */
  static Map<String, Object> keywords(Object... pairs) {
    Map<String, Object> keywords = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      keywords.put((String) pairs[i], pairs[i + 1]);
    }
    return keywords;
  }
}
