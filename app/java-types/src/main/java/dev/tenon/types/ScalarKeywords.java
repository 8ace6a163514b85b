package dev.tenon.types;

import static java.util.Map.entry;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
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
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/**
 * The types that are not looked into, each with the keywords for the values that JSON-B can bind to
 * it.
 */
final class ScalarKeywords {
  private static final String DAY = "\\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\\d|3[01])";
  private static final String CLOCK = "([01]\\d|2[0-3]):[0-5]\\d(:[0-5]\\d(\\.\\d{1,9})?)?";
  private static final String SPAN = "P(\\d+D)?(T(\\d+H)?(\\d+M)?(\\d+(\\.\\d{1,9})?S)?)?";

  private static final Map<Class<?>, Map<String, Object>> KEYWORDS =
      Map.ofEntries(
          entry(String.class, typed("string")),
          entry(Boolean.class, typed("boolean")),
          entry(Byte.class, range("integer", Byte.MIN_VALUE, Byte.MAX_VALUE)),
          entry(Short.class, range("integer", Short.MIN_VALUE, Short.MAX_VALUE)),
          entry(Integer.class, range("integer", Integer.MIN_VALUE, Integer.MAX_VALUE)),
          entry(Long.class, range("integer", Long.MIN_VALUE, Long.MAX_VALUE)),
          entry(Float.class, range("number", -Float.MAX_VALUE, Float.MAX_VALUE)),
          entry(Double.class, range("number", -Double.MAX_VALUE, Double.MAX_VALUE)),
          entry(BigInteger.class, typed("integer")),
          entry(BigDecimal.class, typed("number")),
          entry(UUID.class, text("format", "uuid")),
          entry(URI.class, text("format", "uri")),
          entry(LocalDate.class, text("format", "date")),
          entry(Instant.class, text("format", "date-time")),
          entry(OffsetDateTime.class, text("format", "date-time")),
          // The formats time and date-time need an offset, and duration allows months.
          entry(LocalTime.class, text("pattern", "^" + CLOCK + "$")),
          entry(LocalDateTime.class, text("pattern", "^" + DAY + "T" + CLOCK + "$")),
          entry(Duration.class, text("pattern", "^" + SPAN + "$")),
          entry(JsonObject.class, typed("object")),
          entry(JsonArray.class, typed("array")),
          entry(JsonValue.class, Map.of()));

  private ScalarKeywords() {}

  static Optional<Map<String, Object>> keywords(Class<?> type) {
    return Optional.ofNullable(KEYWORDS.get(MethodType.methodType(type).wrap().returnType()));
  }

  static boolean isWhole(Class<?> type) {
    return keywords(type).filter(keywords -> "integer".equals(keywords.get("type"))).isPresent();
  }

  private static Map<String, Object> typed(String type) {
    return new LinkedHashMap<>(Map.of("type", type));
  }

  private static Map<String, Object> text(String keyword, String value) {
    Map<String, Object> keywords = typed("string");
    keywords.put(keyword, value);
    return keywords;
  }

  private static Map<String, Object> range(String type, Number min, Number max) {
    Map<String, Object> keywords = typed(type);
    keywords.put("minimum", new BigDecimal(min.toString()));
    keywords.put("maximum", new BigDecimal(max.toString()));
    return keywords;
  }
}
