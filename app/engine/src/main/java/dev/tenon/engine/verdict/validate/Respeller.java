package dev.tenon.engine.verdict.validate;

import dev.tenon.api.Verdict.Slip;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Decimals;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.spi.Place;
import jakarta.json.JsonNumber;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * Mends what is valid but does harm further on: a typed consumer cannot read {@code 25.0} as an
 * integer, and a vendor refuses every later request that holds half a surrogate pair.
 */
record Respeller(ChildRewrite children, RepairLog log) {
  /**
   * No integer type of a consumer is longer, and an exponent must not be written out without end.
   */
  private static final int MAX_DIGITS = 39;

  private static final Pattern LONE_SURROGATE = Pattern.compile("\\p{Cs}");

  /** A quick look, which spares nearly every answer the walk with its schema. */
  static boolean mayChange(JsonValue value) {
    return switch (value.getValueType()) {
      case OBJECT -> value.asJsonObject().values().stream().anyMatch(Respeller::mayChange);
      case ARRAY -> value.asJsonArray().stream().anyMatch(Respeller::mayChange);
      case STRING -> hasLoneSurrogate(((JsonString) value).getString());
      case NUMBER -> isOddlySpelt(((JsonNumber) value).bigDecimalValue());
      case TRUE, FALSE, NULL -> false;
    };
  }

  JsonValue respell(JsonValue value, Term term, Place place) {
    children.budget().spend(5);
    if (value instanceof JsonString text && hasLoneSurrogate(text.getString())) {
      String whole = LONE_SURROGATE.matcher(text.getString()).replaceAll("\uFFFD");
      return log.add(Slip.LONE_SURROGATE, place, Trees.string(whole));
    }
    return value instanceof JsonNumber number && !children.typing().allowed(term).hasFractions()
        ? whole(number, place, log)
        : children.of(value, term, place, each -> respell(each.value(), each.term(), each.place()));
  }

  static JsonValue whole(JsonNumber number, Place place, RepairLog log) {
    BigDecimal decimal = number.bigDecimalValue();
    if (!isOddlySpelt(decimal)) {
      return number;
    }
    // A zero may have any exponent, and rescaling would raise ten to it.
    return log.add(
        Slip.WHOLE_NUMBER,
        place,
        Trees.number(decimal.signum() == 0 ? BigDecimal.ZERO : decimal.setScale(0)));
  }

  private static boolean isOddlySpelt(BigDecimal number) {
    return number.scale() != 0
        && (number.signum() == 0 || (long) number.precision() - number.scale() <= MAX_DIGITS)
        && Decimals.isInteger(number);
  }

  private static boolean hasLoneSurrogate(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (Character.isSurrogate(text.charAt(index))) {
        return LONE_SURROGATE.matcher(text).find();
      }
    }
    return false;
  }
}
