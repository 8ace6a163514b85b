package dev.tenon.types;

import static dev.tenon.api.JsonValues.JSON;
import static java.util.Objects.requireNonNull;

import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import jakarta.json.bind.Jsonb;
import jakarta.json.bind.JsonbBuilder;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.util.Optional;

/** Hands an instance that its schema has accepted to JSON-B. */
final class InstanceBinder {
  private static final Jsonb JSONB = JsonbBuilder.create();

  /**
   * This many digits are enough for any long. More would let a few bytes of an answer fill the
   * heap.
   */
  private static final int MAX_ADDED_ZEROS = 20;

  private InstanceBinder() {}

  static <T> T bind(JsonValue instance, Class<T> type) {
    return JSONB.fromJson(respell(instance, type).toString(), type);
  }

  /** To a schema, {@code 2.0} and {@code 1e3} are integers. JSON-B takes only plain digits. */
  private static JsonValue respell(JsonValue value, Type type) {
    if (type instanceof ParameterizedType generic) {
      Type[] arguments = generic.getActualTypeArguments();
      Type inner = arguments[arguments.length - 1];
      return generic.getRawType().equals(Optional.class)
          ? respell(value, inner)
          : respellItems(value, inner);
    }
    Class<?> plain = (Class<?>) type;
    if (value instanceof JsonNumber number && ScalarKeywords.isWhole(plain)) {
      return whole(number.bigDecimalValue());
    }
    return value instanceof JsonObject object && ScalarKeywords.keywords(plain).isEmpty()
        ? respellMembers(object, plain)
        : value;
  }

  private static JsonValue whole(BigDecimal number) {
    if (number.signum() != 0 && number.scale() < -MAX_ADDED_ZEROS) {
      throw new ArithmeticException("too many digits to write out");
    }
    return JSON.createValue(number.toBigIntegerExact());
  }

  private static JsonValue respellItems(JsonValue container, Type type) {
    if (container instanceof JsonArray array) {
      JsonArrayBuilder items = JSON.createArrayBuilder();
      array.forEach(item -> items.add(respell(item, type)));
      return items.build();
    }
    if (container instanceof JsonObject object) {
      JsonObjectBuilder entries = JSON.createObjectBuilder();
      object.forEach((key, item) -> entries.add(key, respell(item, type)));
      return entries.build();
    }
    return container;
  }

  private static JsonValue respellMembers(JsonObject object, Class<?> type) {
    JsonObjectBuilder members = JSON.createObjectBuilder();
    Class<?> record = type;
    Optional<TaggedUnion> union = TaggedUnion.of(type);
    if (union.isPresent()) {
      String alias = object.getString(union.get().key());
      members.add(union.get().key(), alias);
      record = requireNonNull(union.get().byAlias().get(alias));
    }
    for (JsonComponent member : JsonComponent.of(record)) {
      JsonValue value = object.get(member.name());
      if (value != null) {
        members.add(member.name(), respell(value, member.field().getGenericType()));
      }
    }
    return members.build();
  }
}
