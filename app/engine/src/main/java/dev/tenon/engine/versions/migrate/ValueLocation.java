package dev.tenon.engine.versions.migrate;

import dev.tenon.spi.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a value is in the instance, and how many containers lie around it.
 *
 * @param key null for an item
 * @param index an item's position, {@link #NAMED} or {@link #DATA}
 */
record ValueLocation(@Nullable ValueLocation parent, @Nullable String key, int index, int depth) {
  static final ValueLocation ROOT = new ValueLocation(null, null, 0, 0);

  private static final int NAMED = -1;
  private static final int DATA = -2;

  /** The member under a name that a step gives. */
  ValueLocation member(String name) {
    return new ValueLocation(this, name, NAMED, depth + 1);
  }

  /** The member under a key that is data. */
  ValueLocation entry(String dataKey) {
    return new ValueLocation(this, dataKey, DATA, depth + 1);
  }

  ValueLocation item(int position) {
    return new ValueLocation(this, null, position, depth + 1);
  }

  /** The same place, for a value that is about to go so many levels further down. */
  ValueLocation deeper(int levels) {
    return new ValueLocation(parent, key, index, depth + levels);
  }

  List<String> tokens() {
    List<String> tokens = parent == null ? new ArrayList<>() : parent.tokens();
    if (parent != null) {
      tokens.add(key == null ? Integer.toString(index) : key);
    }
    return tokens;
  }

  Place place() {
    if (parent == null) {
      return Place.ROOT;
    }
    if (key == null) {
      return parent.place().item(index);
    }
    return index == NAMED ? parent.place().member(key) : parent.place().entry(key);
  }
}
