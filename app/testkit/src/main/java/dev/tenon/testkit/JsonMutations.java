package dev.tenon.testkit;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;

/** Changes JSON values: at random to make an answer wrong, or step by step to shrink a case. */
final class JsonMutations {
  private JsonMutations() {}

  /** The value with one mistake that a model might make, at a random place. */
  static JsonValue mutate(JsonValue value, RandomChoices choices) {
    if (value instanceof JsonObject object && !object.isEmpty() && !choices.oneIn(8)) {
      String key = choices.pick(List.copyOf(object.keySet()));
      return switch (choices.below(8)) {
        case 0 -> Json.without(object, key);
        case 1 -> Json.with(object, choices.name(), choices.value(1));
        default -> Json.with(object, key, mutate(object.getOrDefault(key, value), choices));
      };
    }
    if (value instanceof JsonArray array && !array.isEmpty() && !choices.oneIn(8)) {
      List<JsonValue> items = new ArrayList<>(array);
      int index = choices.below(items.size());
      switch (choices.below(5)) {
        case 0 -> items.remove(index);
        case 1 -> items.add(items.get(index));
        default -> items.set(index, mutate(items.get(index), choices));
      }
      return Json.of(items);
    }
    return switch (choices.below(6)) {
      case 0 -> JsonValue.NULL;
      case 1 -> Json.of(List.of(value));
      case 2 ->
          Json.of(
              value instanceof JsonString text
                  ? text.getString().toUpperCase(Locale.ROOT)
                  : value.toString());
      default -> choices.value(1);
    };
  }

  /** Drops as many members and items, at every level, as it can while a test still holds. */
  static JsonValue shrink(JsonValue value, Predicate<JsonValue> holds) {
    if (value instanceof JsonObject object) {
      Map<String, JsonValue> kept = new LinkedHashMap<>(object);
      List<String> keys =
          fewest(List.copyOf(kept.keySet()), some -> holds.test(only(object, some)));
      kept.keySet().retainAll(keys);
      for (String key : keys) {
        JsonObject others = Json.of(kept).asJsonObject();
        kept.put(
            key,
            shrink(
                others.getOrDefault(key, value), part -> holds.test(Json.with(others, key, part))));
      }
      return Json.of(kept);
    }
    if (value instanceof JsonArray array) {
      List<JsonValue> kept = fewest(array, some -> holds.test(Json.of(some)));
      for (int index = 0; index < kept.size(); index++) {
        int at = index;
        kept.set(at, shrink(kept.get(at), part -> holds.test(replaced(kept, at, part))));
      }
      return Json.of(kept);
    }
    return value;
  }

  private static <T> List<T> fewest(List<T> parts, Predicate<List<T>> holds) {
    List<T> kept = new ArrayList<>(parts);
    for (int run = Integer.highestOneBit(kept.size()); run > 0; run /= 2) {
      int from = 0;
      while (from < kept.size()) {
        List<T> fewer = new ArrayList<>(kept);
        fewer.subList(from, Math.min(from + run, fewer.size())).clear();
        if (holds.test(fewer)) {
          kept = fewer;
        } else {
          from += run;
        }
      }
    }
    return kept;
  }

  private static JsonValue only(JsonObject object, List<String> keys) {
    Map<String, JsonValue> kept = new LinkedHashMap<>();
    keys.forEach(key -> kept.put(key, object.get(key)));
    return Json.of(kept);
  }

  private static JsonValue replaced(List<JsonValue> items, int index, JsonValue item) {
    List<JsonValue> copy = new ArrayList<>(items);
    copy.set(index, item);
    return Json.of(copy);
  }
}
