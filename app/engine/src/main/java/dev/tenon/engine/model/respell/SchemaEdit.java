package dev.tenon.engine.model.respell;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Location;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One subschema, or one map of them, that is copied only if it changes. */
final class SchemaEdit {
  final Location at;

  /** The keyword that it stands under; empty for the root. */
  final String holder;

  final ReadingLog log;
  private JsonObject built;
  private @Nullable Map<String, JsonValue> changed;

  SchemaEdit(JsonObject text, Location at, String holder, ReadingLog log) {
    this.built = text;
    this.at = at;
    this.holder = holder;
    this.log = log;
  }

  @Nullable JsonValue get(String key) {
    return (changed == null ? built : changed).get(key);
  }

  boolean has(String key) {
    return get(key) != null;
  }

  /** Visits the members that it has now, and allows changes meanwhile. */
  void forEach(BiConsumer<String, JsonValue> action) {
    build().forEach(action);
  }

  void put(String key, JsonValue value) {
    copy().put(key, value);
  }

  void remove(String key) {
    copy().remove(key);
  }

  /** Gives a keyword the value that was meant, and reports that. */
  void read(String keyword, JsonValue meant, String message) {
    report(keyword, message);
    put(keyword, meant);
  }

  void drop(String keyword, String message) {
    report(keyword, message);
    remove(keyword);
  }

  /** Reports a key's reading, and gives its value another key in the same place. */
  void rename(String key, String meant, String message) {
    report(key, message);
    log.move(log.origin(at.child(key)), at.child(meant));
    Map<String, JsonValue> renamed = new LinkedHashMap<>();
    copy().forEach((each, value) -> renamed.put(each.equals(key) ? meant : each, value));
    log.budget.spend(5L * renamed.size());
    changed = renamed;
  }

  void report(String keyword, String message) {
    log.add(at.child(keyword), message);
  }

  JsonObject build() {
    if (changed != null) {
      built = Trees.object(changed);
      changed = null;
    }
    return built;
  }

  private Map<String, JsonValue> copy() {
    if (changed == null) {
      changed = new LinkedHashMap<>(built);
    }
    return changed;
  }
}
