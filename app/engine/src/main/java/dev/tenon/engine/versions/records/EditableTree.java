package dev.tenon.engine.versions.records;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A value that is edited in place. A container is copied once, when a path first leads through it.
 * Everything else stays the same object, and so keeps the text that it was read from.
 */
final class EditableTree {
  private JsonValue value;
  private @Nullable Map<String, EditableTree> members;
  private @Nullable List<EditableTree> items;

  EditableTree(JsonValue value) {
    this.value = value;
  }

  private void open() {
    if (members == null && value instanceof JsonObject object) {
      Map<String, EditableTree> copy = new LinkedHashMap<>();
      object.forEach((key, member) -> copy.put(key, new EditableTree(member)));
      members = copy;
    } else if (items == null && value instanceof JsonArray array) {
      items = array.stream().map(EditableTree::new).toList();
    }
  }

  @Nullable EditableTree at(List<String> tokens) {
    EditableTree reached = this;
    for (String token : tokens) {
      reached = reached == null ? null : reached.child(token);
    }
    return reached;
  }

  private @Nullable EditableTree child(String token) {
    open();
    if (items != null && Pointers.isIndex(token) && Integer.parseInt(token) < items.size()) {
      return items.get(Integer.parseInt(token));
    }
    return members == null ? null : members.get(token);
  }

  /** Replaces the value at a place. False if there is none. */
  boolean replace(List<String> tokens, JsonValue next) {
    EditableTree place = at(tokens);
    if (place != null) {
      place.value = next;
      place.members = null;
      place.items = null;
    }
    return place != null;
  }

  /** Sets a member, or removes it for null. False if its object, or what to remove, is absent. */
  boolean setMember(List<String> tokens, @Nullable JsonValue next) {
    EditableTree parent = tokens.isEmpty() ? null : at(tokens.subList(0, tokens.size() - 1));
    if (parent != null) {
      parent.open();
    }
    if (parent == null || parent.members == null) {
      return false;
    }
    String key = tokens.get(tokens.size() - 1);
    if (next == null) {
      return parent.members.remove(key) != null;
    }
    parent.members.put(key, new EditableTree(next));
    return true;
  }

  JsonValue build() {
    if (members != null) {
      var object = JsonValues.object();
      members.forEach((key, member) -> object.add(key, member.build()));
      return object.build();
    }
    if (items != null) {
      var array = JsonValues.JSON.createArrayBuilder();
      items.forEach(item -> array.add(item.build()));
      return array.build();
    }
    return value;
  }
}
