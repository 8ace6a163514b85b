package dev.tenon.engine.base.json;

import static dev.tenon.engine.base.json.Bytes.word;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A key that a schema names, ready to be recognised in a text eight bytes at a time. A reader's own
 * facts about the key go in a subclass, where they cost no further trip to memory.
 */
public class KnownKey {
  private static final int LONGEST = 200;

  public final String name;

  /** The name and its closing quote, if a text would spell it just so. */
  private final byte[] spelling;

  final long head;
  final int length;
  private final long tail;

  /** The bits of a word that the head fills. */
  private final long headMask;

  /** The key after this one in its table, which sets it. */
  @Nullable KnownKey next;

  public KnownKey(String name) {
    this.name = name;
    this.length = name.length();
    this.spelling = (isPlain(name) ? name + '"' : "").getBytes(ISO_8859_1);
    this.head = head(Arrays.copyOf(spelling, Long.BYTES), 0);
    this.headMask = spelling.length >= Long.BYTES ? -1 : (1L << (Byte.SIZE * spelling.length)) - 1;
    this.tail = spelling.length > Long.BYTES ? word(spelling, spelling.length - Long.BYTES) : 0;
  }

  private static boolean isPlain(String name) {
    boolean plain = name.length() <= LONGEST;
    for (int index = 0; plain && index < name.length(); index++) {
      char unit = name.charAt(index);
      plain = unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\';
    }
    return plain;
  }

  boolean isRecognisable() {
    return spelling.length > 0;
  }

  /** The eight bytes at a place in a text of at least eight, or those up to the first quote. */
  static long head(byte[] json, int at) {
    long word =
        at + Long.BYTES <= json.length
            ? word(json, at)
            : word(json, json.length - Long.BYTES)
                >>> (Byte.SIZE * (at + Long.BYTES - json.length));
    long quotes = Bytes.matches(word, '"');
    return word & (quotes ^ (quotes - 1));
  }

  static int hash(long word) {
    return (int) ((word * 0x9E3779B97F4A7C15L) >>> 44);
  }

  /** Whether a text has this key here. False too if fewer than eight bytes are left. */
  boolean isAt(byte[] json, int at) {
    return headMask != 0
        && at + Long.BYTES <= json.length
        && (word(json, at) & headMask) == head
        && continuesIn(json, at);
  }

  /** Whether a key in a text, which has this one's head, goes on as this one does. */
  boolean continuesIn(byte[] json, int at) {
    int end = at + length + 1;
    return length < Long.BYTES
        || (end <= json.length
            && word(json, end - Long.BYTES) == tail
            && (length < 2 * Long.BYTES || Arrays.equals(json, at, end, spelling, 0, length + 1)));
  }
}
