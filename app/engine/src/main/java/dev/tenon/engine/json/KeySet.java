package dev.tenon.engine.json;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The keys of one object, in order. Small sets are scanned, which beats hashing them. */
public final class KeySet {
  private static final int SMALL = 12;

  /** How often a large set that was made whole is scanned before an index pays. */
  private static final int SCANS = 16;

  private String[] keys;
  private int size;
  private @Nullable Map<String, Integer> positions;
  private volatile @Nullable Map<String, Integer> late;
  private int scans;

  public KeySet() {
    this(4);
  }

  KeySet(int expected) {
    keys = new String[expected];
  }

  /** A finished set of keys that are known to differ. */
  KeySet(String[] distinct) {
    keys = distinct;
    size = distinct.length;
  }

  /** Adds a key, unless it is there. Says whether it did. */
  public boolean add(String key) {
    if (contains(key)) {
      return false;
    }
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, 2 * size + 2);
    }
    keys[size++] = key;
    if (size > SMALL) {
      positions = positions == null ? new HashMap<>(4 * SMALL) : positions;
      for (int index = positions.size(); index < size; index++) {
        positions.put(keys[index], index);
      }
    }
    return true;
  }

  public boolean contains(String key) {
    return indexOf(key) >= 0;
  }

  int indexOf(String key) {
    if (positions != null) {
      return positions.getOrDefault(key, -1);
    }
    if (size > SMALL && ++scans > SCANS) {
      return indexed().getOrDefault(key, -1);
    }
    int hash = key.hashCode();
    for (int index = 0; index < size; index++) {
      if (keys[index].hashCode() == hash && keys[index].equals(key)) {
        return index;
      }
    }
    return -1;
  }

  /** Threads may race to make it, and each gets a whole one. */
  private Map<String, Integer> indexed() {
    Map<String, Integer> index = late;
    if (index == null) {
      index = new HashMap<>(2 * size);
      for (int position = 0; position < size; position++) {
        index.put(keys[position], position);
      }
      late = index;
    }
    scans = SCANS;
    return index;
  }

  /** The first keys, in an array of this length. */
  String[] copy(int length) {
    return Arrays.copyOf(keys, length);
  }

  void copy(int from, String[] into, int at, int count) {
    System.arraycopy(keys, from, into, at, count);
  }

  String get(int index) {
    return keys[index];
  }

  int size() {
    return size;
  }
}
