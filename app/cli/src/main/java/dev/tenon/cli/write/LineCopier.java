package dev.tenon.cli.write;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tenon.files.InputFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Copies chosen lines of a file byte for byte: in its encoding, with their endings, at any length.
 */
public final class LineCopier implements Closeable {
  private final InputStream in;
  private final OutputStream out;
  private final byte[] chunk = new byte[1 << 16];

  /** This and {@link #searchable} have a character for each byte, because strings search faster. */
  private final String lineFeed;

  private String searchable = "";
  private int position;
  private long number = 1;

  public LineCopier(InputFile input, OutputStream out) throws IOException {
    InputFile.Raw raw = input.raw();
    if (raw.hasMark()) {
      out.write("\uFEFF".getBytes(raw.charset()));
    }
    this.lineFeed = new String("\n".getBytes(raw.charset()), ISO_8859_1);
    this.in = raw.in();
    this.out = out;
  }

  /** Copies a line that comes after all those copied before. */
  public void copy(long wanted) throws IOException {
    while (number <= wanted && fill()) {
      int start = position;
      boolean isWanted = number == wanted;
      passLine();
      if (isWanted) {
        out.write(chunk, start, position - start);
      }
    }
  }

  /** Moves past the next line feed, or else to the chunk's end. */
  private void passLine() {
    int found = searchable.indexOf(lineFeed, position);
    // In UTF-16, the halves of two other characters may look like a line feed.
    while (found >= 0 && found % lineFeed.length() != 0) {
      found = searchable.indexOf(lineFeed, found + 1);
    }
    position = found < 0 ? searchable.length() : found + lineFeed.length();
    number += found < 0 ? 0 : 1;
  }

  private boolean fill() throws IOException {
    if (position == searchable.length()) {
      position = 0;
      searchable = new String(chunk, 0, in.readNBytes(chunk, 0, chunk.length), ISO_8859_1);
    }
    return position < searchable.length();
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
