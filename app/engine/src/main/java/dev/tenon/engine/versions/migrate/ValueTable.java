package dev.tenon.engine.versions.migrate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonNumber;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The pairs of a {@code mapValues} step, by value. It does not change once the step is read. */
final class ValueTable {
  /** A value that is listed as old, as new or as both. */
  static final class Entry {
    final JsonValue value;

    /** Every old value that becomes this one. */
    final List<JsonValue> olds = new ArrayList<>(1);

    /** What this one becomes, as its pair spells it; null if it is only listed as new. */
    @Nullable JsonValue replacement;

    @Nullable Entry becomes;

    private Entry(JsonValue value) {
      this.value = value;
    }
  }

  /** Strings are the usual case, and need no key made for them. */
  private final Map<String, Entry> strings = new HashMap<>();

  private final Map<String, Entry> others = new HashMap<>();
  private final List<Entry> entries = new ArrayList<>();

  /** Adds a pair, unless an earlier one has the same old value. Says whether it did. */
  boolean add(JsonValue old, JsonValue next) {
    Entry source = entry(old);
    if (source.replacement != null) {
      return false;
    }
    Entry target = entry(next);
    source.replacement = next;
    source.becomes = target;
    target.olds.add(old);
    return true;
  }

  private Entry entry(JsonValue value) {
    Entry fresh = new Entry(value);
    Entry known =
        value instanceof JsonString text
            ? strings.putIfAbsent(text.getString(), fresh)
            : others.putIfAbsent(Trees.key(value), fresh);
    if (known != null) {
      return known;
    }
    entries.add(fresh);
    return fresh;
  }

  List<Entry> entries() {
    return entries;
  }

  /** What a value of a schema becomes. An instance's value goes through {@link #find}. */
  JsonValue apply(JsonValue value) {
    Entry listed =
        value instanceof JsonString text
            ? strings.get(text.getString())
            : others.get(Trees.key(value));
    return listed == null || listed.replacement == null ? value : listed.replacement;
  }

  @Nullable Entry find(JsonValue value, ValueLocation spot, MigrationRun run) {
    if (value instanceof JsonString text) {
      run.spend(3 + text.getString().length() / 4);
      return strings.get(text.getString());
    }
    // Earlier steps may have grown a container, and its key is as long as its text.
    String key = Trees.key(Kind.of(value).isContainer() ? SizeGuard.fit(value, spot, run) : value);
    run.spend(
        value instanceof JsonNumber number
            ? ScaleStep.cost(number.bigDecimalValue().precision())
            : 2 + key.length() / 4);
    return others.get(key);
  }
}
