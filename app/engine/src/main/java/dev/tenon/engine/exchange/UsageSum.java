package dev.tenon.engine.exchange;

import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Adds up the token counts of two attempts, whatever a vendor calls them. */
final class UsageSum {
  private UsageSum() {}

  static JsonValue of(@Nullable JsonValue earlier, JsonValue later) {
    if (earlier instanceof JsonNumber one && later instanceof JsonNumber other) {
      try {
        return Trees.number(
            one.bigDecimalValue().add(other.bigDecimalValue(), MathContext.DECIMAL128));
      } catch (NumberFormatException | ArithmeticException e) {
        // With such an exponent it counts nothing.
        return later;
      }
    }
    if (earlier instanceof JsonObject one && later instanceof JsonObject other) {
      Map<String, JsonValue> sum = new LinkedHashMap<>(other);
      one.forEach(
          (name, value) -> sum.put(name, of(value, other.getOrDefault(name, JsonValue.NULL))));
      return Trees.object(sum);
    }
    if (earlier instanceof JsonArray one && later instanceof JsonArray other) {
      return ofDetails(one, other);
    }
    return earlier != null && Trees.isNull(later) ? earlier : later;
  }

  /** An entry is added to the earlier one that has the same labels. */
  private static JsonValue ofDetails(JsonArray earlier, JsonArray later) {
    List<JsonValue> sum = new ArrayList<>(earlier);
    Map<List<JsonValue>, Integer> places = new HashMap<>();
    for (int index = 0; index < sum.size(); index++) {
      places.put(labels(sum.get(index)), index);
    }
    for (JsonValue entry : later) {
      Integer place = places.remove(labels(entry));
      if (place == null) {
        sum.add(entry);
      } else {
        sum.set(place, of(sum.get(place), entry));
      }
    }
    return Trees.array(sum);
  }

  private static List<JsonValue> labels(JsonValue entry) {
    return entry instanceof JsonObject object
        ? object.values().stream().filter(JsonString.class::isInstance).toList()
        : List.of();
  }
}
