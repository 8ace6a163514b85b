package dev.tenon.engine.base.json;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The keys that an object is expected to have, found by name or where they stand in a text. Without
 * the latter, the benchmark's {@code tools} row takes 35% longer.
 */
public final class KeyTable<K extends KnownKey> {
  /** Keys that start alike crowd one place. Those that find no room there are found by name. */
  private static final int PROBES = 8;

  private final @Nullable KnownKey[] byHead;
  private final List<K> keys;
  private final @Nullable K first;
  private final Map<String, K> byName;

  public KeyTable(List<K> keys) {
    this.byHead = new KnownKey[4 * Integer.highestOneBit(Math.max(1, keys.size()))];
    this.keys = List.copyOf(keys);
    this.byName = new HashMap<>(byHead.length / 2);
    this.first = keys.isEmpty() ? null : keys.get(0);
    for (int index = 1; index < keys.size(); index++) {
      keys.get(index - 1).next = keys.get(index);
    }
    for (K key : keys) {
      byName.put(key.name, key);
      for (int probe = 0; probe < PROBES && key.isRecognisable(); probe++) {
        if (byHead[place(key.head, probe)] == null) {
          byHead[place(key.head, probe)] = key;
          break;
        }
      }
    }
  }

  public List<K> keys() {
    return keys;
  }

  public @Nullable K get(String name) {
    return byName.get(name);
  }

  /** The same, trying first the key after the previous one. */
  public @Nullable K get(String name, @Nullable K previous) {
    K likely = after(previous);
    return likely != null && likely.name.equals(name) ? likely : get(name);
  }

  /** The key that starts here, after its opening quote; null if it is none that can be told. */
  @SuppressWarnings("unchecked") // Only the constructor's keys are in the array.
  @Nullable K at(byte[] json, int start) {
    long head = KnownKey.head(json, start);
    for (int probe = 0; probe < PROBES; probe++) {
      KnownKey key = byHead[place(head, probe)];
      if (key == null || (key.head == head && key.continuesIn(json, start))) {
        return (K) key;
      }
    }
    return null;
  }

  /** The same, trying first the key after the previous one. */
  @Nullable K at(byte[] json, int start, @Nullable K previous) {
    K likely = after(previous);
    return likely != null && likely.isAt(json, start) ? likely : at(json, start);
  }

  /**
   * Models mostly keep the schema's order. Without this guess, the benchmark's {@code indented} row
   * takes 10% longer.
   */
  @SuppressWarnings("unchecked") // A key's next one is of the same table.
  private @Nullable K after(@Nullable K previous) {
    return previous == null ? first : (K) previous.next;
  }

  private int place(long head, int probe) {
    return (KnownKey.hash(head) + probe) & (byHead.length - 1);
  }
}
