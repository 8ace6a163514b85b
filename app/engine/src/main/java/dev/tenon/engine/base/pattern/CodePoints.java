package dev.tenon.engine.base.pattern;

import java.util.Arrays;
import java.util.List;

/** An immutable set of code points. */
final class CodePoints {
  private static final int LIMIT = Character.MAX_CODE_POINT + 1;

  static final CodePoints NONE = ranges();
  static final CodePoints ANY = ranges(0, Character.MAX_CODE_POINT);
  static final CodePoints DIGIT = ranges('0', '9');
  static final CodePoints WORD = ranges('0', '9', 'A', 'Z', '_', '_', 'a', 'z');
  static final CodePoints DOT = ranges('\n', '\n', '\r', '\r', 0x2028, 0x2029).complement();
  static final CodePoints SPACE =
      ranges(
          '\t', '\r', ' ', ' ', 0xA0, 0xA0, 0x1680, 0x1680, 0x2000, 0x200A, 0x2028, 0x2029, 0x202F,
          0x202F, 0x205F, 0x205F, 0x3000, 0x3000, 0xFEFF, 0xFEFF);

  /** Ascending code points at which membership flips, the first being a member. */
  private final int[] edges;

  // Bit masks of the ASCII members, which are asked for most.
  private final long below64;
  private final long below128;

  private CodePoints(int[] edges) {
    this.edges = edges;
    long[] masks = new long[2];
    for (int i = 0; i < edges.length && edges[i] < 128; i += 2) {
      for (int c = edges[i]; c < Math.min(edges[i + 1], 128); c++) {
        masks[c / 64] |= 1L << c;
      }
    }
    below64 = masks[0];
    below128 = masks[1];
  }

  static CodePoints of(int codePoint) {
    return ranges(codePoint, codePoint);
  }

  /** From the first and last member of each range. Ranges ascend and do not touch. */
  static CodePoints ranges(int... bounds) {
    int[] edges = new int[bounds.length];
    Arrays.setAll(edges, i -> bounds[i] + i % 2);
    return new CodePoints(edges);
  }

  static CodePoints union(List<CodePoints> sets) {
    long[] ranges = new long[sets.stream().mapToInt(CodePoints::edgeCount).sum() / 2];
    int count = 0;
    for (CodePoints set : sets) {
      for (int i = 0; i < set.edges.length; i += 2) {
        ranges[count++] = ((long) set.edges[i] << 32) | set.edges[i + 1];
      }
    }
    Arrays.sort(ranges);
    int[] edges = new int[2 * count];
    int size = 0;
    for (long range : ranges) {
      int start = (int) (range >> 32);
      if (size == 0 || start > edges[size - 1]) {
        edges[size] = start;
        size += 2;
      }
      edges[size - 1] = Math.max(edges[size - 1], (int) range);
    }
    return new CodePoints(Arrays.copyOf(edges, size));
  }

  CodePoints complement() {
    int[] flipped = new int[edges.length + 2];
    System.arraycopy(edges, 0, flipped, 1, edges.length);
    flipped[edges.length + 1] = LIMIT;
    int from = flipped[1] == 0 ? 2 : 0;
    int to = flipped[edges.length] == LIMIT ? edges.length : flipped.length;
    return new CodePoints(Arrays.copyOfRange(flipped, from, to));
  }

  CodePoints without(CodePoints others) {
    return union(List.of(complement(), others)).complement();
  }

  /** A negative number, which stands for an end of the text, is in no set. */
  boolean contains(int c) {
    if (c < 128) {
      return c >= 0 && (((c < 64 ? below64 : below128) >>> c) & 1) != 0;
    }
    int found = Arrays.binarySearch(edges, c);
    return (found >= 0 ? found + 1 : ~found) % 2 == 1;
  }

  /** The set's one member; -1 if it has none or more. */
  int only() {
    return edges.length == 2 && edges[1] == edges[0] + 1 ? edges[0] : -1;
  }

  /** The members as they are written between the brackets of a class. */
  String spelling() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < edges.length; i += 2) {
      text.append(WORD.contains(edges[i]) ? Character.toString(edges[i]) : escaped(edges[i]));
      int last = edges[i + 1] - 1;
      if (last > edges[i]) {
        text.append('-').append(WORD.contains(last) ? Character.toString(last) : escaped(last));
      }
    }
    return text.toString();
  }

  /** A spelling that stands for just this character anywhere, in ECMA-262 and in Python alike. */
  static String escaped(int c) {
    return Character.isBmpCodePoint(c)
        ? (c < 0x100 ? "\\x%02X" : "\\u%04X").formatted(c)
        : Character.toString(c);
  }

  int edgeCount() {
    return edges.length;
  }

  int edge(int index) {
    return edges[index];
  }
}
