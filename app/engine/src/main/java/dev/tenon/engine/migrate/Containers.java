package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Pointers;
import dev.tenon.engine.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** Reads and replaces one child of an object or array. Java's null stands for an absent value. */
final class Containers {
  /** The work of copying one member or item. */
  static final int COPY_COST = 3;

  private Containers() {}

  /** The child that the token names. Nothing lies under an absent value, or under a null. */
  static @Nullable JsonValue child(@Nullable JsonValue parent, String token, Spot spot, Run run) {
    run.spend(1);
    if (parent == null || Trees.isNull(parent)) {
      return null;
    }
    if (parent instanceof JsonObject || (parent instanceof JsonArray && Pointers.isIndex(token))) {
      return Pointers.step(parent, token);
    }
    throw run.failure(spot, "must be an object");
  }

  /** The spot of a child that {@link #child} has looked for. */
  static Spot below(@Nullable JsonValue parent, String token, Spot spot) {
    return parent instanceof JsonArray ? spot.item(Integer.parseInt(token)) : spot.member(token);
  }

  /** A copy with the child replaced where it stands, added at the end, or dropped. */
  static JsonValue with(
      JsonValue parent, String token, @Nullable JsonValue child, Spot spot, Run run) {
    if (parent instanceof JsonObject object) {
      run.spend((long) COPY_COST * object.size());
      JsonObjectBuilder copy = Trees.JSON.createObjectBuilder(object);
      return (child == null ? copy.remove(token) : copy.add(token, child)).build();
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
