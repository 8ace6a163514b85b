package dev.tenon.types;

import static java.util.Map.entry;

import dev.tenon.api.JsonValues;
import dev.tenon.api.ToolCalls;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The types that are not looked into. */
final class ScalarMappings {
  private static final String DAY = "\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])";
  private static final String CLOCK = "([01]\\d|2[0-3]):[0-5]\\d(:[0-5]\\d(\\.\\d{1,9})?)?";
  private static final String SPAN = "P(\\d+D)?(T(\\d+H)?(\\d+M)?(\\d+(\\.\\d{1,9})?S)?)?";

  /** Enough for any long. More would let a few bytes of an answer fill the heap. */
  private static final int MAX_ADDED_ZEROS = 20;

  private static final Map<Class<?>, Mapping> BY_TYPE =
      Map.ofEntries(
          entry(String.class, text(text -> text)),
          entry(
              Character.class,
              text(ScalarMappings::character).with("minLength", 1).with("maxLength", 1)),
          entry(Boolean.class, scalar(JsonValue.TRUE::equals, "type", "boolean")),
          entry(
              Byte.class,
              range("integer", Byte.MIN_VALUE, Byte.MAX_VALUE, BigDecimal::byteValueExact)),
          entry(
              Short.class,
              range("integer", Short.MIN_VALUE, Short.MAX_VALUE, BigDecimal::shortValueExact)),
          entry(
              Integer.class,
              range("integer", Integer.MIN_VALUE, Integer.MAX_VALUE, BigDecimal::intValueExact)),
          entry(
              Long.class,
              range("integer", Long.MIN_VALUE, Long.MAX_VALUE, BigDecimal::longValueExact)),
          entry(
              Float.class,
              range("number", -Float.MAX_VALUE, Float.MAX_VALUE, rounded(BigDecimal::floatValue))),
          entry(
              Double.class,
              range(
                  "number", -Double.MAX_VALUE, Double.MAX_VALUE, rounded(BigDecimal::doubleValue))),
          entry(BigInteger.class, number("integer", ScalarMappings::whole)),
          entry(BigDecimal.class, number("number", number -> number)),
          entry(UUID.class, text(UUID::fromString).with("format", "uuid")),
          entry(URI.class, text(URI::create).with("format", "uri")),
          entry(LocalDate.class, text(LocalDate::parse).with("format", "date")),
          entry(Instant.class, dateTime(OffsetDateTime::toInstant)),
          entry(OffsetDateTime.class, dateTime(time -> time)),
          entry(ZonedDateTime.class, dateTime(OffsetDateTime::toZonedDateTime)),
          // The formats time and date-time need an offset, and duration allows months.
          entry(LocalTime.class, text(LocalTime::parse).with("pattern", "^" + CLOCK + "$")),
          entry(
              LocalDateTime.class,
              text(LocalDateTime::parse).with("pattern", "^" + DAY + "T" + CLOCK + "$")),
          entry(Duration.class, text(Duration::parse).with("pattern", "^" + SPAN + "$")),
          entry(
              JsonObject.class,
              scalar(JsonValue::asJsonObject, "type", "object", "additionalProperties", Map.of())),
          entry(JsonArray.class, scalar(JsonValue::asJsonArray, "type", "array")),
          entry(JsonValue.class, scalar(value -> value)),
          entry(Object.class, scalar(ScalarMappings::untyped)));

  private ScalarMappings() {}

  static Optional<Mapping> of(Class<?> type) {
    return Optional.ofNullable(BY_TYPE.get(MethodType.methodType(type).wrap().returnType()));
  }

  private static Mapping scalar(Function<JsonValue, @Nullable Object> read, Object... keywords) {
    return new Mapping(
        () -> Mapping.keywords(keywords), (value, pointer, checks) -> read.apply(value));
  }

  private static Mapping text(Function<String, Object> read) {
    return scalar(value -> read.apply(((JsonString) value).getString()), "type", "string");
  }

  private static Mapping dateTime(Function<OffsetDateTime, Object> read) {
    return text(text -> read.apply(OffsetDateTime.parse(text))).with("format", "date-time");
  }

  private static Mapping number(String type, Function<BigDecimal, Object> read) {
    return scalar(value -> read.apply(((JsonNumber) value).bigDecimalValue()), "type", type);
  }

  private static Mapping range(
      String type, Number min, Number max, Function<BigDecimal, Object> read) {
    return number(type, read)
        .with("minimum", new BigDecimal(min.toString()))
        .with("maximum", new BigDecimal(max.toString()));
  }

  /** Rounding may lose digits, but not the whole of a number. */
  private static Function<BigDecimal, Object> rounded(Function<BigDecimal, Number> round) {
    return number -> {
      Number rounded = round.apply(number);
      if (rounded.doubleValue() == 0 && number.signum() != 0) {
        throw new ArithmeticException("too near to zero");
      }
      return rounded;
    };
  }

  /** A schema counts code points, some of which take two chars. */
  private static char character(String text) {
    if (text.length() != 1) {
      throw new IllegalArgumentException("not one char");
    }
    return text.charAt(0);
  }

  private static BigInteger whole(BigDecimal number) {
    if (number.signum() == 0) {
      return BigInteger.ZERO;
    }
    if (number.scale() < -MAX_ADDED_ZEROS) {
      throw new ArithmeticException("too many digits to write out");
    }
    return number.toBigIntegerExact();
  }

  /** The classes that Jackson chooses for an {@code Object}. */
  private static @Nullable Object untyped(JsonValue value) {
    return switch (value.getValueType()) {
      case NULL -> null;
      case TRUE -> true;
      case FALSE -> false;
      case STRING -> ((JsonString) value).getString();
      case NUMBER -> untyped(((JsonNumber) value).bigDecimalValue());
      case ARRAY ->
          new ArrayList<>(value.asJsonArray().stream().map(ScalarMappings::untyped).toList());
      case OBJECT -> {
        Map<String, @Nullable Object> members = new LinkedHashMap<>();
        value.asJsonObject().forEach((key, member) -> members.put(key, untyped(member)));
        yield members;
      }
    };
  }

  private static Object untyped(BigDecimal number) {
    if (number.scale() != 0) {
      return ToolCalls.fitsDoubles(JsonValues.JSON.createValue(number))
          ? (Object) number.doubleValue()
          : number;
    }
    BigInteger whole = number.toBigInteger();
    if (whole.bitLength() < Integer.SIZE) {
      return whole.intValue();
    }
    return whole.bitLength() < Long.SIZE ? (Object) whole.longValue() : whole;
  }
}
