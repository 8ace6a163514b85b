package dev.tenon.api;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The items of one JSON array in UTF-8, numbered from 1. It holds one at a time, and only finds
 * where each ends, so a fault inside an item spoils no other. A fault in the array itself, or an
 * item over the limit, throws {@link TenonException}.
 */
public final class ArrayItems implements RecordSource {
  private final InputStream in;
  private final int limit;
  private final byte[] chunk = new byte[1 << 16];
  private byte[] item = new byte[256];
  private int position;
  private int end;
  private int line = 1;
  private long number;
  private boolean closed;

  /** Reads items of at most {@code limit} bytes. The caller closes the stream. */
  public ArrayItems(InputStream in, int limit) {
    this.in = in;
    this.limit = limit;
  }

  @Override
  public NdjsonLines.@Nullable Line next() throws IOException {
    if (closed) {
      return null;
    }
    if (number == 0) {
      open();
    }
    int first = afterSpace();
    if (first == ']' && number == 0) {
      close();
      return null;
    }
    if (first == ']' || first == ',') {
      throw invalid("a record is missing, or a comma stands before the closing bracket");
    }
    number++;
    return new NdjsonLines.Line(number, readItem(first));
  }

  private void open() throws IOException {
    int first = afterSpace();
    if (first == 0xEF && read() == 0xBB && read() == 0xBF) {
      first = afterSpace();
    }
    if (first != '[') {
      throw invalid("the text does not start with [");
    }
  }

  /** Reads up to the comma or bracket that ends the item, and past it. */
  private byte[] readItem(int first) throws IOException {
    int length = 0;
    int trimmed = 0;
    int depth = 0;
    boolean inString = false;
    boolean escaped = false;
    for (int unit = first; unit >= 0; unit = read()) {
      if (inString) {
        if (unit == '\n') {
          line--;
          // Strings and what lies between them could no longer be told apart.
          throw invalid("a string in record " + number + " is not closed on its line");
        }
        inString = escaped || unit != '"';
        escaped = !escaped && unit == '\\';
      } else if (depth == 0 && (unit == ',' || unit == ']')) {
        if (unit == ']') {
          close();
        }
        return Arrays.copyOf(item, trimmed);
      } else if (unit == '{' || unit == '[') {
        depth++;
      } else if ((unit == '}' || unit == ']') && --depth < 0) {
        throw invalid("a closing bracket in record " + number + " does not match what is open");
      } else {
        inString = unit == '"';
      }
      if (length < limit) {
        item =
            length < item.length ? item : Arrays.copyOf(item, (int) Math.min(2L * length, limit));
        item[length++] = (byte) unit;
        trimmed = isSpace(unit) ? trimmed : length;
      } else if (!isSpace(unit)) {
        throw fault(
            Code.LIMIT_EXCEEDED,
            "record " + number + " is larger than the limit of " + limit + " bytes");
      }
    }
    throw invalid("the text ends in record " + number + ", before the array is closed");
  }

  private void close() throws IOException {
    closed = true;
    if (afterSpace() >= 0) {
      throw invalid("more text follows the array");
    }
  }

  private int afterSpace() throws IOException {
    int unit = read();
    while (isSpace(unit)) {
      unit = read();
    }
    return unit;
  }

  private static boolean isSpace(int unit) {
    return unit == ' ' || unit == '\n' || unit == '\r' || unit == '\t';
  }

  private int read() throws IOException {
    if (position == end) {
      position = 0;
      end = Math.max(0, in.read(chunk));
      if (end == 0) {
        return -1;
      }
    }
    int unit = chunk[position++] & 0xFF;
    line += unit == '\n' ? 1 : 0;
    return unit;
  }

  private TenonException invalid(String cause) {
    return fault(Code.INVALID_JSON, "not a JSON array of records: " + cause);
  }

  private TenonException fault(Code code, String detail) {
    return new TenonException(new Problem(code, detail, null, line, null));
  }
}
