package dev.tenon.engine.base.json;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The keys of one object, in order. Small sets are scanned, which beats hashing them. */
public final class KeySet {
  private static final int SMALL = 12;

  /** How often a large set that was made whole is scanned before an index pays. */
  private static final int SCANS = 16;

  private String[] keys;
  private int size;
  private @Nullable KeyIndex positions;
  private volatile @Nullable KeyIndex late;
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
      positions = null;
    }
    keys[size++] = key;
    if (positions != null) {
      positions.add(size - 1);
    } else if (size > SMALL) {
      positions = new KeyIndex(keys, size);
    }
    return true;
  }

  public boolean contains(String key) {
    return indexOf(key) >= 0;
  }

  int indexOf(String key) {
    if (positions != null) {
      return positions.find(key);
    }
    if (size > SMALL && ++scans > SCANS) {
      return indexed().find(key);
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
  private KeyIndex indexed() {
    KeyIndex index = late;
    if (index == null) {
      index = new KeyIndex(keys, size);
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
