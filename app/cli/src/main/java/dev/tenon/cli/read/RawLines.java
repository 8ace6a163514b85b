package dev.tenon.cli.read;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Copies chosen lines of a file byte for byte: in its encoding, with their endings, at any length.
 */
public final class RawLines implements Closeable {
  private final InputStream in;
  private final OutputStream out;
  private final byte[] lineFeed;
  private long number = 1;

  public RawLines(Input input, OutputStream out) throws IOException {
    BOMInputStream raw = input.raw();
    if (raw.hasBOM()) {
      out.write(raw.getBOM().getBytes());
    }
    this.lineFeed = "\n".getBytes(Input.charset(raw));
    this.in = new BufferedInputStream(raw);
    this.out = out;
  }

  /** Copies a line that comes after all those copied before. */
  public void copy(long wanted) throws IOException {
    byte[] unit = new byte[lineFeed.length];
    while (number <= wanted && in.readNBytes(unit, 0, unit.length) == unit.length) {
      if (number == wanted) {
        out.write(unit);
      }
      if (Arrays.equals(unit, lineFeed)) {
        number++;
      }
    }
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
