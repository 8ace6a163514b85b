package dev.tenon.cli.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.json.JsonValue;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HexFormat;
import java.util.function.LongSupplier;

/**
 * Standard output and standard error. Control characters are escaped, so that no text can control
 * the terminal.
 */
public final class Printer {
  private static final long PROGRESS_INTERVAL = 500_000_000;

  private final OutputStream out;
  private final OutputStream err;
  private final boolean isTerminal;
  private final LongSupplier nanoTime;
  private long shownAt;
  private int shownLength;

  public Printer(OutputStream out, OutputStream err, boolean isTerminal, LongSupplier nanoTime) {
    this.out = new BufferedOutputStream(out);
    this.err = err;
    this.isTerminal = isTerminal;
    this.nanoTime = nanoTime;
    this.shownAt = nanoTime.getAsLong();
  }

  /** A line of the result. JSON stays the same value, because the escapes are JSON's own. */
  public void line(String text) {
    clearProgress();
    write(out, inert(text) + "\n", isTerminal);
  }

  /** As {@link #line(String)}, for well-formed UTF-8. */
  public void line(byte[] text) {
    for (byte unit : text) {
      // Every character that is active starts with one of these.
      if ((unit >= 0 && unit < ' ') || unit == 0x7F || unit == (byte) 0xC2 || unit == (byte) 0xE2) {
        line(new String(text, UTF_8));
        return;
      }
    }
    clearProgress();
    write(out, text, false);
    write(out, "\n", isTerminal);
  }

  public void pretty(JsonValue value) {
    JsonFormat.pretty(value).lines().forEach(this::line);
  }

  /** A line about the run, on standard error. */
  public void note(String text) {
    flush();
    write(err, inert(text) + "\n", true);
  }

  /** Tells a terminal, now and then, how far a run is. */
  public void progress(long count, String of) {
    if (isTerminal && nanoTime.getAsLong() - shownAt >= PROGRESS_INTERVAL) {
      clearProgress();
      String text = count + " " + of;
      write(err, text, true);
      shownAt = nanoTime.getAsLong();
      shownLength = text.length();
    }
  }

  public void flush() {
    clearProgress();
    write(out, "", true);
  }

  /** Sends a line of a protocol at once, with every byte as it is. */
  public void verbatim(byte[] text) {
    write(out, text, false);
    write(out, "\n", true);
  }

  private void clearProgress() {
    if (shownLength > 0) {
      write(err, "\r" + " ".repeat(shownLength) + "\r", true);
      shownLength = 0;
    }
  }

  private static void write(OutputStream stream, String text, boolean flush) {
    write(stream, text.getBytes(UTF_8), flush);
  }

  private static void write(OutputStream stream, byte[] text, boolean flush) {
    try {
      stream.write(text);
      if (flush) {
        stream.flush();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String inert(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int index = 0; index < text.length(); ) {
      int point = text.codePointAt(index);
      if (isActive(point)) {
        safe.append("\\u").append(HexFormat.of().toHexDigits((char) point));
      } else {
        safe.appendCodePoint(point);
      }
      index += Character.charCount(point);
    }
    return safe.toString();
  }

  /** Controls, line separators, the overrides of text direction, and halves of surrogate pairs. */
  private static boolean isActive(int point) {
    return Character.isISOControl(point)
        || (point >= 0x2028 && point <= 0x202E)
        || (point >= 0x2066 && point <= 0x2069)
        || (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE);
  }
}
