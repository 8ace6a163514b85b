package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.base.json.ObjectBuilder;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the RFC 6902 patch that turns a migrated instance back into the original. */
final class RollbackPatch {
  /** About the length of an operation without its path and value. */
  private static final int OPERATION_BYTES = 32;

  /** How much longer than the original the operations may be before one replaces them all. */
  private static final int SLACK_BYTES = 4096;

  private static final FlatObject WITH_VALUE = template("op", "path", "value");
  private static final FlatObject WITHOUT_VALUE = template("op", "path");
  private static final JsonValue TEST = Trees.string("test");
  private static final JsonValue ADD = Trees.string("add");
  private static final JsonValue REMOVE = Trees.string("remove");
  private static final JsonValue REPLACE = Trees.string("replace");

  private final List<JsonValue> patch = new ArrayList<>();
  private final StringBuilder pointer = new StringBuilder(32);
  private final Budget budget;
  private long room;

  private RollbackPatch(long room, Budget budget) {
    this.room = room;
    this.budget = budget;
  }

  static JsonArray patch(JsonValue result, JsonValue original, int originalBytes, Budget budget) {
    if (Containers.untouched(original, result)) {
      return JsonValue.EMPTY_JSON_ARRAY;
    }
    // A patch cannot test that a member is absent, so only a test of the whole notices every edit.
    JsonValue guard = operation(TEST, "", result);
    RollbackPatch rollback = new RollbackPatch((long) originalBytes + SLACK_BYTES, budget);
    rollback.patch.add(guard);
    rollback.restore(result, original);
    return Trees.array(
        rollback.room >= 0 ? rollback.patch : List.of(guard, operation(REPLACE, "", original)));
  }

  private void restore(@Nullable JsonValue now, @Nullable JsonValue before) {
    if (now == null || before == null) {
      emit(now == null ? ADD : REMOVE, before);
      return;
    }
    FlatObject object = Containers.object(now);
    FlatObject old = object == null ? null : Containers.object(before);
    if (object != null && old != null) {
      members(object, old);
    } else if (Containers.isArray(now)
        && Containers.isArray(before)
        && now.asJsonArray().size() == before.asJsonArray().size()) {
      items(now.asJsonArray(), before.asJsonArray());
    } else if (now.getValueType() != before.getValueType() || !now.equals(before)) {
      emit(REPLACE, before);
    }
  }

  private void members(FlatObject object, FlatObject old) {
    int kept = 0;
    for (int index = 0; index < object.size(); index++) {
      String key = object.keyAt(index);
      JsonValue before = find(old, key, index);
      kept += before == null ? 0 : 1;
      if (differs(object.valueAt(index), before)) {
        restoreChild(Place.escape(key), object.valueAt(index), before);
      }
    }
    for (int index = 0; kept < old.size(); index++) {
      String key = old.keyAt(index);
      if (find(object, key, index) == null) {
        kept++;
        if (differs(null, old.valueAt(index))) {
          restoreChild(Place.escape(key), null, old.valueAt(index));
        }
      }
    }
  }

  /** Most members stand where they stood. */
  private static @Nullable JsonValue find(FlatObject object, String key, int likely) {
    return likely < object.size() && object.keyAt(likely).equals(key)
        ? object.valueAt(likely)
        : object.get(key);
  }

  private void items(JsonArray array, JsonArray old) {
    for (int index = 0; index < array.size(); index++) {
      if (differs(array.get(index), old.get(index))) {
        restoreChild(Integer.toString(index), array.get(index), old.get(index));
      }
    }
  }

  private boolean differs(@Nullable JsonValue now, @Nullable JsonValue before) {
    if (room < 0 || Containers.untouched(before, now)) {
      return false;
    }
    budget.spend(2);
    return true;
  }

  private void restoreChild(String token, @Nullable JsonValue now, @Nullable JsonValue before) {
    int parent = pointer.length();
    pointer.append('/').append(token);
    restore(now, before);
    pointer.setLength(parent);
  }

  private void emit(JsonValue op, @Nullable JsonValue value) {
    room -= OPERATION_BYTES + pointer.length();
    budget.spend(10);
    patch.add(operation(op, pointer.toString(), value));
  }

  private static JsonValue operation(JsonValue op, String path, @Nullable JsonValue value) {
    return value == null
        ? WITHOUT_VALUE.withValues(new JsonValue[] {op, Trees.string(path)})
        : WITH_VALUE.withValues(new JsonValue[] {op, Trees.string(path), value});
  }

  private static FlatObject template(String... keys) {
    ObjectBuilder template = new ObjectBuilder(keys.length);
    for (String key : keys) {
      template.add(key, JsonValue.NULL);
    }
    return FlatObject.of(template.build());
  }
}
