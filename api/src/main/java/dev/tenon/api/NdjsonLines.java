package dev.tenon.api;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The lines of an NDJSON stream that are not blank. It holds one line at a time. */
public final class NdjsonLines implements RecordSource {
  private static final byte[] BYTE_ORDER_MARK = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};

  /** A byte order mark and a carriage return do not count against the limit. */
  private static final int SLACK = BYTE_ORDER_MARK.length + 1;

  /**
   * One line.
   *
   * @param number from 1, counting blank lines as an editor does
   * @param text without its line ending; null if it is longer than the limit
   */
  @SuppressWarnings("ArrayRecordComponent") // Handed over, never compared.
  public record Line(long number, byte @Nullable [] text) {}

  private final InputStream in;
  private final int limit;
  private final byte[] chunk = new byte[1 << 16];
  private String searchable = "";
  private int position;
  private int end;
  private long number;

  /** Reads lines of at most {@code limit} bytes. The caller closes the stream. */
  public NdjsonLines(InputStream in, int limit) {
    this.in = in;
    this.limit = limit;
  }

  @Override
  public @Nullable Line next() throws IOException {
    while (fill()) {
      number++;
      byte[] raw = readLine();
      if (raw == null) {
        return new Line(number, null);
      }
      byte[] text = trimmed(raw);
      if (text.length > limit) {
        return new Line(number, null);
      }
      if (!isBlank(text)) {
        return new Line(number, text);
      }
    }
    return null;
  }

  /** Reads up to the next line feed. Of a line that is too long, it keeps nothing. */
  private byte @Nullable [] readLine() throws IOException {
    int start = position;
    int first = lineEnd();
    if (first < end) {
      position = first + 1;
      return Arrays.copyOfRange(chunk, start, first);
    }
    ByteArrayOutputStream line = new ByteArrayOutputStream(0);
    long length = 0;
    boolean ended = false;
    while (!ended && fill()) {
      int stop = lineEnd();
      length += stop - position;
      if (length - SLACK <= limit) {
        line.write(chunk, position, stop - position);
      }
      ended = stop < end;
      position = ended ? stop + 1 : stop;
    }
    return length - SLACK <= limit ? line.toByteArray() : null;
  }

  /** The next line feed in the chunk, or its end. */
  private int lineEnd() {
    // Unlike a loop over the bytes, this search is one that the JVM does many bytes at a time.
    int found = searchable.indexOf('\n', position);
    return found < 0 ? end : found;
  }

  private boolean fill() throws IOException {
    if (position == end) {
      position = 0;
      end = Math.max(0, in.read(chunk));
      searchable = new String(chunk, 0, end, ISO_8859_1);
    }
    return position < end;
  }

  /** Any line may have the mark, as files that were joined do. */
  private static byte[] trimmed(byte[] line) {
    int mark = BYTE_ORDER_MARK.length;
    boolean marked = line.length >= mark && Arrays.equals(line, 0, mark, BYTE_ORDER_MARK, 0, mark);
    int from = marked ? mark : 0;
    int to = line.length > from && line[line.length - 1] == '\r' ? line.length - 1 : line.length;
    return to - from == line.length ? line : Arrays.copyOfRange(line, from, to);
  }

  private static boolean isBlank(byte[] text) {
    for (byte each : text) {
      if (each != ' ' && each != '\t' && each != '\r') {
        return false;
      }
    }
    return true;
  }
}
