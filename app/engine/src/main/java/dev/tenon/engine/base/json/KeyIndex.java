package dev.tenon.engine.base.json;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where each of many distinct keys stands in their array, with no object for each key. */
final class KeyIndex {
  private static final int PROBES = 16;

  private final String[] keys;

  /** A key's position plus one. At most half of the places are taken. */
  private final int[] places;

  /** Keys that found no room near their place. A map stays quick even if all hash codes collide. */
  private @Nullable Map<String, Integer> crowded;

  /** Takes the first keys of an array, and has room for the rest of it. */
  KeyIndex(String[] keys, int count) {
    this.keys = keys;
    this.places = new int[2 * keys.length + PROBES];
    for (int position = 0; position < count; position++) {
      add(position);
    }
  }

  void add(int position) {
    int first = place(keys[position].hashCode());
    for (int place = first; place < first + PROBES; place++) {
      if (places[place] == 0) {
        places[place] = position + 1;
        return;
      }
    }
    crowded = crowded == null ? new HashMap<>() : crowded;
    crowded.put(keys[position], position);
  }

  /** The key's position, or -1. */
  int find(String key) {
    int hash = key.hashCode();
    int first = place(hash);
    for (int place = first; place < first + PROBES; place++) {
      int position = places[place] - 1;
      if (position < 0 || (keys[position].hashCode() == hash && keys[position].equals(key))) {
        return position;
      }
    }
    return crowded == null ? -1 : crowded.getOrDefault(key, -1);
  }

  private int place(int hash) {
    return (int) ((Integer.toUnsignedLong(hash * 0x9E3779B9) * 2 * keys.length) >>> Integer.SIZE);
  }
}
