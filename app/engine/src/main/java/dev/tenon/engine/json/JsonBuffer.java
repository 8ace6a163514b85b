package dev.tenon.engine.json;

import static java.nio.charset.StandardCharsets.US_ASCII;

import jakarta.json.JsonArray;
import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.security.MessageDigest;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gathers JSON as {@link JsonWriter} spells it, in an array that serves one record after another.
 * It writes the usual strings and numbers itself, and hands the others to that writer.
 */
public sealed class JsonBuffer permits CanonicalJson {
  private static final byte[] TRUE = ascii("true");
  private static final byte[] FALSE = ascii("false");
  private static final byte[] NULL = ascii("null");

  /** How the writer spells each ASCII character that does not stand for itself. */
  private static final byte[][] SPELT = new byte[0x80][];

  private static final boolean[] IS_PLAIN = new boolean[SPELT.length];

  static {
    for (char unit = 0; unit < SPELT.length; unit++) {
      IS_PLAIN[unit] = unit >= ' ' && unit != '"' && unit != '\\';
      if (!IS_PLAIN[unit]) {
        byte[] quoted = JsonWriter.bytes(Trees.string(String.valueOf(unit)));
        SPELT[unit] = Arrays.copyOfRange(quoted, 1, quoted.length - 1);
      }
    }
  }

  /** The digits that always fit a long. */
  private static final int LONG_DIGITS = 18;

  private static final int KEYS = 256;
  private static final int LONGEST_KEY = 64;

  /** Keys that were written lately, each with its text from the comma to the colon. */
  private final @Nullable String[] keys = new String[KEYS];

  private final byte[][] spellings = new byte[KEYS][];
  private byte[] bytes = new byte[256];
  private int size;

  public static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }

  public final int size() {
    return size;
  }

  public final void clear() {
    size = 0;
  }

  /** Hands all on, and starts again. */
  public final void drainTo(OutputStream out) throws IOException {
    out.write(bytes, 0, size);
    clear();
  }

  /** As {@link #drainTo}, into an array. */
  public final byte[] drain() {
    byte[] all = Arrays.copyOf(bytes, size);
    clear();
    return all;
  }

  public final byte[] digest(MessageDigest algorithm) {
    algorithm.update(bytes, 0, size);
    return algorithm.digest();
  }

  public final JsonBuffer raw(char ascii) {
    room(1)[size++] = (byte) ascii;
    return this;
  }

  public final JsonBuffer raw(byte[] text) {
    return raw(text, 0, text.length);
  }

  public final JsonBuffer raw(byte[] text, int from, int to) {
    System.arraycopy(text, from, room(to - from), size, to - from);
    size += to - from;
    return this;
  }

  /** Writes again what stands between two earlier sizes. */
  public final JsonBuffer repeat(int from, int to) {
    return raw(bytes, from, to);
  }

  public final JsonBuffer value(JsonValue value) {
    if (value instanceof FlatObject object) {
      object(object);
      return this;
    }
    switch (value.getValueType()) {
      case STRING -> string(((JsonString) value).getString());
      case NUMBER -> number(((JsonNumber) value).bigDecimalValue());
      case ARRAY -> array((JsonArray) value);
      case OBJECT -> object(FlatObject.of((JsonObject) value));
      case TRUE -> raw(TRUE);
      case FALSE -> raw(FALSE);
      case NULL -> raw(NULL);
    }
    return this;
  }

  void object(FlatObject object) {
    raw('{');
    for (int index = 0; index < object.size(); index++) {
      member(object, index, index == 0);
    }
    raw('}');
  }

  final void member(FlatObject object, int index, boolean first) {
    String key = object.keyAt(index);
    int slot = key.hashCode() & (KEYS - 1);
    if (key.equals(keys[slot])) {
      raw(spellings[slot], first ? 1 : 0, spellings[slot].length);
    } else {
      spell(key, slot, first);
    }
    value(object.valueAt(index));
  }

  private void spell(String key, int slot, boolean first) {
    if (!first) {
      raw(',');
    }
    int start = size;
    string(key).raw(':');
    if (key.length() <= LONGEST_KEY) {
      keys[slot] = key;
      spellings[slot] = Arrays.copyOfRange(bytes, start - 1, size);
      spellings[slot][0] = ',';
    }
  }

  private void array(JsonArray array) {
    raw('[');
    for (int index = 0, count = array.size(); index < count; index++) {
      if (index > 0) {
        raw(',');
      }
      value(array.get(index));
    }
    raw(']');
  }

  public final JsonBuffer string(String text) {
    int length = text.length();
    byte[] into = room(length + 2);
    int start = size + 1;
    for (int index = 0; index < length; index++) {
      char unit = text.charAt(index);
      if (unit >= IS_PLAIN.length || !IS_PLAIN[unit]) {
        return unusual(text);
      }
      into[start + index] = (byte) unit;
    }
    into[start - 1] = '"';
    into[start + length] = '"';
    size = start + length + 1;
    return this;
  }

  private JsonBuffer unusual(String text) {
    raw('"');
    for (int index = 0; index < text.length(); index++) {
      char unit = text.charAt(index);
      if (unit < IS_PLAIN.length && IS_PLAIN[unit]) {
        raw(unit);
      } else if (unit < IS_PLAIN.length) {
        raw(SPELT[unit]);
      } else {
        int end = index + 1;
        while (end < text.length() && text.charAt(end) >= IS_PLAIN.length) {
          end++;
        }
        raw(JsonWriter.utf8(text.substring(index, end)));
        index = end - 1;
      }
    }
    return raw('"');
  }

  void number(BigDecimal number) {
    if (isPlain(number)) {
      plain(digits(number), number.scale());
    } else {
      raw(ascii(number.toString()));
    }
  }

  /** Whether the number fits a long, and is written with no exponent. */
  static boolean isPlain(BigDecimal number) {
    int scale = number.scale();
    int precision = number.precision();
    return scale >= 0 && precision <= LONG_DIGITS && scale - precision < 6;
  }

  static long digits(BigDecimal plain) {
    return (plain.scale() == 0 ? plain : plain.scaleByPowerOfTen(plain.scale())).longValue();
  }

  public final JsonBuffer integer(long number) {
    plain(number, 0);
    return this;
  }

  /** Writes digits of which the last {@code scale} come after the point. */
  final void plain(long digits, int scale) {
    if (digits < 0) {
      raw('-');
    }
    long rest = Math.abs(digits);
    int count = 1;
    for (long power = 10; count < LONG_DIGITS && power <= rest; power *= 10) {
      count++;
    }
    int length = Math.max(count, scale + 1) + Integer.signum(scale);
    byte[] into = room(length);
    int point = scale == 0 ? -1 : size + length - 1 - scale;
    for (int at = size + length - 1; at >= size; at--) {
      if (at == point) {
        into[at] = '.';
      } else {
        into[at] = (byte) ('0' + rest % 10);
        rest /= 10;
      }
    }
    size += length;
  }

  private byte[] room(int more) {
    if (bytes.length - size < more) {
      grow(more);
    }
    return bytes;
  }

  private void grow(int more) {
    bytes = Arrays.copyOf(bytes, Math.addExact(size, Math.max(more, size / 2)));
  }
}
