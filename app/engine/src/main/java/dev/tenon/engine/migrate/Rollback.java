package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Trees;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the RFC 6902 patch that turns a migrated instance back into the original. */
final class Rollback {
  /** About the length of an operation without its path and value. */
  private static final int OPERATION_BYTES = 32;

  /** How much longer than the original the operations may be before one replaces them all. */
  private static final int SLACK_BYTES = 4096;

  private final JsonArrayBuilder patch;
  private final StringBuilder pointer = new StringBuilder();
  private final Budget budget;
  private long room;

  private Rollback(JsonArrayBuilder patch, long room, Budget budget) {
    this.patch = patch;
    this.room = room;
    this.budget = budget;
  }

  static JsonArray patch(JsonValue result, JsonValue original, int originalBytes, Budget budget) {
    if (Containers.untouched(original, result)) {
      return JsonValue.EMPTY_JSON_ARRAY;
    }
    // A patch cannot test that a member is absent, so only a test of the whole notices every edit.
    JsonObject guard = operation("test", "", result);
    Rollback rollback =
        new Rollback(Trees.array().add(guard), (long) originalBytes + SLACK_BYTES, budget);
    rollback.restore(result, original);
    return rollback.room >= 0
        ? rollback.patch.build()
        : Trees.array().add(guard).add(operation("replace", "", original)).build();
  }

  private void restore(@Nullable JsonValue now, @Nullable JsonValue before) {
    if (now instanceof JsonObject object && before instanceof JsonObject old) {
      for (Map.Entry<String, JsonValue> member : object.entrySet()) {
        restoreChild(member.getKey(), member.getValue(), old.get(member.getKey()));
      }
      for (Map.Entry<String, JsonValue> member : old.entrySet()) {
        if (!object.containsKey(member.getKey())) {
          restoreChild(member.getKey(), null, member.getValue());
        }
      }
    } else if (now instanceof JsonArray array
        && before instanceof JsonArray old
        && array.size() == old.size()) {
      for (int index = 0; index < array.size(); index++) {
        restoreChild(Integer.toString(index), array.get(index), old.get(index));
      }
    } else if (now == null) {
      emit("add", before);
    } else if (!now.equals(before)) {
      emit(before == null ? "remove" : "replace", before);
    }
  }

  private void restoreChild(String token, @Nullable JsonValue now, @Nullable JsonValue before) {
    if (room < 0 || Containers.untouched(before, now)) {
      return;
    }
    budget.spend(2);
    int parent = pointer.length();
    pointer.append('/').append(Place.escape(token));
    restore(now, before);
    pointer.setLength(parent);
  }

  private void emit(String op, @Nullable JsonValue value) {
    room -= OPERATION_BYTES + pointer.length();
    budget.spend(10);
    patch.add(operation(op, pointer.toString(), value));
  }

  private static JsonObject operation(String op, String path, @Nullable JsonValue value) {
    JsonObjectBuilder operation = Trees.object().add("op", op).add("path", path);
    return (value == null ? operation : operation.add("value", value)).build();
  }
}
