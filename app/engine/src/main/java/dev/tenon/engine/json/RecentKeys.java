package dev.tenon.engine.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.jspecify.annotations.Nullable;

/**
 * Lets the texts that repeat a key share its string. A new key just takes another's place, where
 * Jackson's own table is copied whole for each text that has one. Keys are immutable, so threads
 * may race here.
 */
final class RecentKeys {
  private static final @Nullable Key[] KEYS = new Key[8192];

  /** An object with more members is a map. Its keys are data, and would push out all others. */
  private static final int MEMBERS = 256;

  private RecentKeys() {}

  /**
   * The key that starts here, after its opening quote; null unless it is plain.
   *
   * @param earlier how many members its object has before it
   */
  static @Nullable String at(byte[] json, int start, int earlier) {
    long head = Key.head(json, start);
    long word = head;
    long mixed = head;
    int at = start;
    while (Key.quotes(word) == 0) {
      at += Long.BYTES;
      if (at >= json.length || at - start > Key.LONGEST) {
        return null;
      }
      word = Key.head(json, at);
      mixed = 31 * mixed + word;
    }
    int place = Key.hash(mixed) & (KEYS.length - 1);
    Key key = earlier < MEMBERS ? KEYS[place] : null;
    if (key != null && key.head == head && key.continuesIn(json, start)) {
      return key.name;
    }
    int end = at + Long.numberOfTrailingZeros(Key.quotes(word)) / Byte.SIZE;
    String name = new String(json, start, end - start, ISO_8859_1);
    if (!Key.isPlain(name)) {
      return null;
    }
    if (earlier < MEMBERS) {
      KEYS[place] = new Key(name);
    }
    return name;
  }
}
