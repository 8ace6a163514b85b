package dev.tenon.engine.base.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * A key that a schema names, ready to be recognised in a text eight bytes at a time. A reader's own
 * facts about the key go in a subclass, where they cost no further trip to memory.
 */
public class KnownKey {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final int LONGEST = 200;

  public final String name;

  /** The name and its closing quote, if a text would spell it just so. */
  private final byte[] spelling;

  final long head;
  final int length;
  private final long tail;

  public KnownKey(String name) {
    this.name = name;
    this.length = name.length();
    this.spelling = (isPlain(name) ? name + '"' : "").getBytes(ISO_8859_1);
    this.head = head(Arrays.copyOf(spelling, Long.BYTES), 0);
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
    long quotes = quotes(word);
    return word & (quotes ^ (quotes - 1));
  }

  /** Zero if no byte is a quote. Otherwise its lowest bit is the highest of the first such byte. */
  private static long quotes(long word) {
    long zeroAtQuotes = word ^ ('"' * EACH_BYTE);
    return (zeroAtQuotes - EACH_BYTE) & ~zeroAtQuotes & (EACH_BYTE << 7);
  }

  static int hash(long word) {
    return (int) ((word * 0x9E3779B97F4A7C15L) >>> 44);
  }

  /** Whether a key in a text, which has this one's head, goes on as this one does. */
  boolean continuesIn(byte[] json, int at) {
    int end = at + length + 1;
    return length < Long.BYTES
        || (end <= json.length
            && word(json, end - Long.BYTES) == tail
            && (length < 2 * Long.BYTES || Arrays.equals(json, at, end, spelling, 0, length + 1)));
  }

  static long word(byte[] bytes, int at) {
    return (long) WORDS.get(bytes, at);
  }
}
