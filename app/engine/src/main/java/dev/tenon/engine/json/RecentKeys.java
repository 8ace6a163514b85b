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

  private RecentKeys() {}

  /** The key that starts here, after its opening quote; null unless it is plain. */
  static @Nullable Key at(byte[] json, int start) {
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
    Key key = KEYS[place];
    if (key == null || key.head != head || !key.continuesIn(json, start)) {
      int end = at + Long.numberOfTrailingZeros(Key.quotes(word)) / Byte.SIZE;
      key = new Key(new String(json, start, end - start, ISO_8859_1));
      if (!key.isRecognisable()) {
        return null;
      }
      KEYS[place] = key;
    }
    return key;
  }
}
