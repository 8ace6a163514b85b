package dev.tenon.engine.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;

/**
 * Lets the objects that repeat a key share its string. Keys may be data, so this belongs to one
 * parser, and goes when that does.
 */
final class RecentKeys {
  private final @Nullable String[] keys = new String[256];

  /** The key that starts here, after its opening quote; null unless it is plain. */
  @Nullable String at(byte[] json, int start) {
    int hash = 0;
    int end = start;
    for (; end < json.length && json[end] != '"'; end++) {
      if (json[end] < ' ' || json[end] == '\\') {
        return null;
      }
      hash = 31 * hash + json[end];
    }
    int place = (hash ^ (hash >>> 8)) & (keys.length - 1);
    String key = keys[place];
    if (key == null || !spells(key, json, start, end)) {
      key = end - start > Key.LONGEST ? null : new String(json, start, end - start, ISO_8859_1);
      keys[place] = key;
    }
    return key;
  }

  private static boolean spells(String key, byte[] json, int start, int end) {
    boolean same = key.length() == end - start;
    for (int index = 0; same && index < key.length(); index++) {
      same = key.charAt(index) == json[start + index];
    }
    return same;
  }
}
