package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.BaseObject;
import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.base.json.ObjectBuilder;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A wide object that many steps edit in turn. Each is shown only the members that it reaches, so
 * that the whole is copied once and not by every step. An expression reads it whole, as it was
 * before its step.
 */
final class EditableObject extends BaseObject {
  /** The work of taking one member in and giving it back. */
  private static final int MEMBER_COST = 10;

  /** A link in a ring, which keeps the members' order. */
  private static final class Member {
    final String key;
    JsonValue value;
    Member previous = this;
    Member next = this;

    Member(String key, JsonValue value) {
      this.key = key;
      this.value = value;
    }
  }

  private final MigrationRun run;
  private final Map<String, Member> members = new HashMap<>();
  private final Member end = new Member("", JsonValue.NULL);

  /** Its flat form, unless a step has changed it since that was made. */
  private @Nullable JsonValue flat;

  /** What the running step is shown. */
  private @Nullable JsonValue shown;

  EditableObject(FlatObject original, MigrationRun run) {
    this.run = run;
    this.flat = original;
    run.spend((long) MEMBER_COST * original.size());
    for (int index = 0; index < original.size(); index++) {
      insert(original.keyAt(index), original.valueAt(index), end);
    }
  }

  /** Runs a step that reaches only these members: one, or the two ends of a move. */
  void edit(List<String> keys, UnaryOperator<JsonValue> step) {
    ObjectBuilder part = new ObjectBuilder(keys.size());
    // A member that a move makes stands where its source stood. Any other goes last.
    Member successor = end;
    for (String key : keys) {
      Member member = members.get(key);
      if (member != null) {
        part.add(key, member.value);
        successor = member;
      }
    }
    JsonValue before = part.build();
    shown = before;
    FlatObject after = (FlatObject) step.apply(before);
    if (Containers.untouched(before, after)) {
      return;
    }
    flat = null;
    for (int index = 0; index < after.size(); index++) {
      Member member = members.get(after.keyAt(index));
      if (member == null) {
        insert(after.keyAt(index), after.valueAt(index), successor);
      } else {
        member.value = after.valueAt(index);
      }
    }
    for (String key : keys) {
      unlink(after.containsKey(key) ? null : members.remove(key));
    }
  }

  /**
   * This object in place of the part that the running step is shown, and any other value as it is.
   */
  JsonValue whole(JsonValue value) {
    return Containers.untouched(shown, value) ? this : value;
  }

  @Override
  public @Nullable JsonValue get(Object key) {
    Member member = members.get(key);
    return member == null ? null : member.value;
  }

  @Override
  public boolean containsKey(Object key) {
    return members.containsKey(key);
  }

  @Override
  public int size() {
    return members.size();
  }

  @Override
  public Set<Map.Entry<String, JsonValue>> entrySet() {
    // An expression pays only for the members that it reads, and may stop at the first.
    run.spend(flat == null ? (long) MEMBER_COST * size() : 0);
    return finish().asJsonObject().entrySet();
  }

  /** The value with a copy for each of these objects in it, since later steps change them. */
  static JsonValue detached(JsonValue value, MigrationRun run) {
    run.spend(1);
    if (value instanceof EditableObject draft) {
      run.spend((long) MEMBER_COST * draft.size());
      return draft.finish();
    }
    // The instance's own objects are flat, and hold none.
    if (value instanceof JsonObject object && !(value instanceof FlatObject)) {
      ObjectBuilder copy = new ObjectBuilder(object.size());
      object.forEach((key, member) -> copy.add(key, detached(member, run)));
      return copy.build();
    }
    return value instanceof JsonArray array
        ? Trees.array(array.stream().map(item -> detached(item, run)).toList())
        : value;
  }

  /** The object as it is now. */
  JsonValue finish() {
    if (flat != null) {
      return flat;
    }
    ObjectBuilder object = new ObjectBuilder(members.size());
    Member member = end;
    for (int left = members.size(); left > 0; left--) {
      member = member.next;
      object.add(member.key, member.value);
    }
    flat = object.build();
    return flat;
  }

  private void insert(String key, JsonValue value, Member successor) {
    Member member = new Member(key, value);
    member.previous = successor.previous;
    member.next = successor;
    successor.previous.next = member;
    successor.previous = member;
    members.put(key, member);
  }

  private static void unlink(@Nullable Member member) {
    if (member != null) {
      member.previous.next = member.next;
      member.next.previous = member.previous;
    }
  }
}
