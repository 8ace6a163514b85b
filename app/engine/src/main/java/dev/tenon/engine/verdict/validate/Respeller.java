package dev.tenon.engine.verdict.validate;

import dev.tenon.api.Verdict.Slip;
import dev.tenon.engine.base.json.ObjectBuilder;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Decimals;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Mends what is valid but does harm further on: a typed consumer cannot read {@code 25.0} as an
 * integer, and a vendor refuses every later request that holds half a surrogate pair.
 */
record Respeller(TypeInference typing, Budget budget, RepairLog log) {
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
    budget.spend(5);
    if (value instanceof JsonObject object) {
      Set<String> named = ValueRepairer.named(ValueRepairer.variant(term), budget);
      ObjectBuilder members = new ObjectBuilder(object.size());
      object.forEach(
          (key, member) ->
              members.add(
                  key,
                  respell(
                      member,
                      ChildTerms.toMember(key, true, typing, budget).from(term),
                      named.contains(key) ? place.member(key) : place.entry(key))));
      return members.build();
    }
    if (value instanceof JsonArray array) {
      JsonArrayBuilder items = Trees.array();
      for (int index = 0; index < array.size(); index++) {
        Term item = ChildTerms.toItem(index, true, typing, budget).from(term);
        items.add(respell(array.get(index), item, place.item(index)));
      }
      return items.build();
    }
    if (value instanceof JsonString text && hasLoneSurrogate(text.getString())) {
      String whole = LONE_SURROGATE.matcher(text.getString()).replaceAll("\uFFFD");
      return log.add(Slip.LONE_SURROGATE, place, Trees.string(whole));
    }
    return value instanceof JsonNumber number && !typing.allowed(term).hasFractions()
        ? whole(number, place, log)
        : value;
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
    return text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE);
  }
}
