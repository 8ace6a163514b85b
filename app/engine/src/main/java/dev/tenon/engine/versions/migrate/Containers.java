package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** Reads and replaces one child of an object or array. Java's null stands for an absent value. */
final class Containers {
  /** The work of copying one member or item. */
  static final int COPY_COST = 3;

  /** A new object or array is charged for its memory, so that the work limit bounds that too. */
  static final int NEW_COST = 80;

  /** What a new member takes beside its key and value: quotes, colon, comma and a new parent. */
  static final int MEMBER_CHARACTERS = 6;

  private Containers() {}

  /** The value if it is an object. A test for an interface is slow, and makes threads contend. */
  static @Nullable FlatObject object(@Nullable JsonValue value) {
    if (value instanceof FlatObject object) {
      return object;
    }
    return value != null && value.getValueType() == JsonValue.ValueType.OBJECT
        ? FlatObject.of((JsonObject) value)
        : null;
  }

  static boolean isArray(@Nullable JsonValue value) {
    return value != null
        && !(value instanceof FlatObject)
        && value.getValueType() == JsonValue.ValueType.ARRAY;
  }

  /** The child that the token names. Nothing lies under an absent value, or under a null. */
  static @Nullable JsonValue child(
      @Nullable JsonValue parent, String token, ValueLocation spot, MigrationRun run) {
    run.spend(1);
    if (parent instanceof FlatObject object) {
      return object.get(token);
    }
    if (parent == null || Trees.isNull(parent)) {
      return null;
    }
    if (parent instanceof JsonObject || (isArray(parent) && Pointers.isIndex(token))) {
      return Pointers.step(parent, token);
    }
    throw run.failure(spot, "must be an object");
  }

  /** The spot of a child that {@link #child} has looked for. */
  static ValueLocation below(@Nullable JsonValue parent, String token, ValueLocation spot) {
    return isArray(parent) ? spot.item(Integer.parseInt(token)) : spot.member(token);
  }

  /** A copy with the child replaced where it stands, added at the end, or dropped. */
  static JsonValue with(
      JsonValue parent,
      String token,
      @Nullable JsonValue child,
      ValueLocation spot,
      MigrationRun run) {
    FlatObject object = object(parent);
    if (object != null) {
      run.spend((long) COPY_COST * object.size());
      int index = object.indexOf(token);
      if (child == null) {
        return index < 0 ? object : object.without(index);
      }
      if (index >= 0) {
        return object.with(index, child);
      }
      run.grows(token.length() + MEMBER_CHARACTERS);
      return object.inserting(object.size(), token, child);
    }
    // Adding or dropping an item would shift the others, and change what they mean.
    if (child != null && parent instanceof JsonArray array && Pointers.step(array, token) != null) {
      run.spend(array.size());
      return Trees.JSON.createArrayBuilder(array).set(Integer.parseInt(token), child).build();
    }
    throw run.failure(spot, "must be an object");
  }

  /** Whether a step handed back what it was given. Equality would cost a walk of the subtree. */
  static boolean untouched(@Nullable JsonValue before, @Nullable JsonValue after) {
    return before == after;
  }
}
