package dev.tenon.engine.json;

import java.util.Arrays;

/** Builds a text that is mostly stretches of another, and copies each stretch in one go. */
public final class Splice {
  private static final byte[] NOTHING = {};

  private final byte[] source;
  private byte[] built = NOTHING;
  private int length;

  // The stretch of the source that comes next, and may still grow.
  private int from;
  private int to;

  public Splice(byte[] source) {
    this.source = source;
  }

  public int size() {
    return length + to - from;
  }

  public void add(char punctuation) {
    if (to < source.length && source[to] == punctuation) {
      to++;
    } else {
      makeRoom(1);
      built[length++] = (byte) punctuation;
    }
  }

  public void add(byte[] text) {
    makeRoom(text.length);
    System.arraycopy(text, 0, built, length, text.length);
    length += text.length;
  }

  void copy(int start, int end) {
    if (start != to) {
      makeRoom(0);
      from = start;
    }
    to = end;
  }

  public byte[] toBytes() {
    byte[] text = new byte[size()];
    System.arraycopy(built, 0, text, 0, length);
    System.arraycopy(source, from, text, length, to - from);
    return text;
  }

  /** Ends the stretch, and leaves room for so many more bytes. */
  private void makeRoom(int more) {
    if (size() + more > built.length) {
      built = Arrays.copyOf(built, Math.max(source.length, 2 * size() + more));
    }
    System.arraycopy(source, from, built, length, to - from);
    length += to - from;
    from = to;
  }
}
