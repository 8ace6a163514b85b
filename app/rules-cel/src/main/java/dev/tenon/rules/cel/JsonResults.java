package dev.tenon.rules.cel;

import static dev.tenon.api.JsonValues.JSON;

import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes the result of an expression as JSON. */
final class JsonResults {
  /** Whole numbers up to this length are written out, and longer ones keep an exponent. */
  private static final int PLAIN_DIGITS = 40;

  private JsonResults() {}

  /** Nothing for a failure, a duration or a fraction that has no exact decimal. */
  static Optional<JsonValue> of(Object value, Run run) {
    run.spend(40);
    if (value instanceof JsonValue json) {
      return Optional.of(json);
    }
    return switch (Values.kind(value)) {
      case BOOLEAN -> Optional.of((Boolean) value ? JsonValue.TRUE : JsonValue.FALSE);
      case STRING, TIMESTAMP -> Optional.of(JSON.createValue(run.read(value.toString())));
      case NUMBER ->
          Numbers.convert(value, JsonResults::number, run) instanceof JsonValue number
              ? Optional.of(number)
              : Optional.empty();
      case LIST -> array((List<?>) value, run);
      case MAP -> object((Map<?, ?>) value, run);
      case NULL, DURATION -> Optional.empty();
    };
  }

  private static JsonValue number(Fraction fraction) {
    BigDecimal number = fraction.decimal();
    boolean spellsOut = number.scale() < 0 && fraction.digits() <= PLAIN_DIGITS;
    return JSON.createValue(spellsOut ? number.setScale(0) : number);
  }

  private static Optional<JsonValue> array(List<?> items, Run run) {
    JsonArrayBuilder array = JSON.createArrayBuilder();
    for (Object item : items) {
      Optional<JsonValue> json = of(item, run);
      if (json.isEmpty()) {
        return json;
      }
      array.add(json.get());
    }
    return Optional.of(array.build());
  }

  private static Optional<JsonValue> object(Map<?, ?> members, Run run) {
    JsonObjectBuilder object = JSON.createObjectBuilder();
    for (Map.Entry<?, ?> member : members.entrySet()) {
      run.spend(100);
      Optional<JsonValue> json = of(member.getValue(), run);
      if (json.isEmpty()) {
        return json;
      }
      object.add((String) member.getKey(), json.get());
    }
    return Optional.of(object.build());
  }
}
