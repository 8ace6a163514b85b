package dev.tenon.engine.base.json;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches JSON text eight bytes at a time. */
final class Bytes {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long HIGH_BITS = EACH_BYTE << 7;

  private Bytes() {}

  static long word(byte[] bytes, int at) {
    return (long) WORDS.get(bytes, at);
  }

  /** Zero if no byte is this one. Otherwise its lowest bit is the highest of the first that is. */
  static long matches(long word, char wanted) {
    long zeroAtMatches = word ^ (wanted * EACH_BYTE);
    return (zeroAtMatches - EACH_BYTE) & ~zeroAtMatches & HIGH_BITS;
  }

  /** Where a run of ASCII without a quote, a backslash or a control character ends. */
  static int endOfPlain(byte[] json, int from) {
    int at = from;
    for (; at <= json.length - Long.BYTES; at += Long.BYTES) {
      long word = word(json, at);
      long controlOrNotAscii = ((word - ' ' * EACH_BYTE) | word) & HIGH_BITS;
      long ends = matches(word, '"') | matches(word, '\\') | controlOrNotAscii;
      if (ends != 0) {
        return at + Long.numberOfTrailingZeros(ends) / Byte.SIZE;
      }
    }
    while (at < json.length && json[at] >= ' ' && json[at] != '"' && json[at] != '\\') {
      at++;
    }
    return at;
  }

  static int endOfSpace(byte[] json, int from) {
    int at = from;
    while (at < json.length && json[at] <= ' ') {
      byte next = json[at];
      if (next != ' ' && next != '\n' && next != '\t' && next != '\r') {
        break;
      }
      at++;
      if (next == '\n' && at + Long.BYTES <= json.length) {
        at += Long.numberOfTrailingZeros(word(json, at) ^ (' ' * EACH_BYTE)) / Byte.SIZE;
      }
    }
    return at;
  }
}
