package dev.tenon.engine.versions.gate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Looks for two items of a set that the steps make equal. If two instances have the same result and
 * differ inside one item, an array that holds both items gets a repeat.
 */
final class EqualItems {
  /** Instances that vary one place come close together, so a short memory is enough. */
  private static final int MAX_BYTES = 4 << 20;

  private final Map<String, JsonValue> byResult = new HashMap<>();
  private final Budget budget;
  private long bytes;

  EqualItems(Budget budget) {
    this.budget = budget;
  }

  /** Takes one more instance with its result, and gives those to try. They may be invalid. */
  List<JsonValue> after(JsonValue instance, JsonValue result) {
    String key = Trees.key(result);
    long size = (long) key.length() + JsonWriter.bytes(instance).length;
    budget.spend(size);
    bytes += size;
    if (bytes > MAX_BYTES) {
      byResult.clear();
      bytes = size;
    }
    JsonValue earlier = byResult.putIfAbsent(key, instance);
    return earlier == null ? List.of() : combined(earlier, instance);
  }

  /** The first value, with the other's item beside its own in each array around the difference. */
  private static List<JsonValue> combined(JsonValue one, JsonValue other) {
    List<String> tokens = List.of();
    if (one instanceof JsonObject object) {
      tokens = List.copyOf(object.keySet());
    } else if (one instanceof JsonArray array) {
      tokens = IntStream.range(0, array.size()).mapToObj(Integer::toString).toList();
    }
    for (String token : tokens) {
      JsonValue own = Pointers.step(one, token);
      JsonValue rival = Pointers.step(other, token);
      if (own != null && rival != null && !JsonValues.same(own, rival)) {
        List<JsonValue> found = new ArrayList<>();
        if (one instanceof JsonArray array) {
          found.add(Trees.JSON.createArrayBuilder(array).add(rival).build());
          tokens.stream()
              .filter(each -> !each.equals(token))
              .limit(1)
              .forEach(each -> found.add(EditedCopies.with(one, each, rival)));
        }
        combined(own, rival).forEach(inner -> found.add(EditedCopies.with(one, token, inner)));
        return found;
      }
    }
    return List.of();
  }
}
