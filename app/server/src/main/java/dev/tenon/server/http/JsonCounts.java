package dev.tenon.server.http;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * How much a part of a JSON text holds, judged by its punctuation. What stands inside a string
 * counts too if it starts as an object or an array does, since it may be JSON text that is going to
 * be read.
 */
final class JsonCounts {
  private final long[] counts = new long[0x80];
  private long bytes;
  private Within within = Within.STRUCTURE;
  private boolean escaped;

  private enum Within {
    STRUCTURE,
    START_OF_STRING,
    JSON_STRING,
    OTHER_STRING
  }

  /** The chosen members of a text's root, and all the rest of it. */
  record Split(JsonCounts chosen, JsonCounts rest) {}

  private JsonCounts() {}

  static JsonCounts of(InputStream json) {
    JsonCounts whole = new JsonCounts();
    whole.count(json, Long.MAX_VALUE);
    return whole;
  }

  /** The greatest cost of any one line. */
  static long ofCostliestLine(InputStream lines, ToLongFunction<JsonCounts> cost)
      throws IOException {
    long most = 0;
    JsonCounts line = new JsonCounts();
    byte[] piece = new byte[1 << 13];
    for (int read = lines.read(piece); read >= 0; read = lines.read(piece)) {
      for (int index = 0; index < read; index++) {
        line.add(piece[index] & 0xFF);
        if (piece[index] == '\n') {
          most = Math.max(most, cost.applyAsLong(line));
          line = new JsonCounts();
        }
      }
    }
    return Math.max(most, cost.applyAsLong(line));
  }

  /** The supplier starts the text anew each time. */
  static Split of(Supplier<InputStream> json, Predicate<String> isChosen) {
    Split split = new Split(new JsonCounts(), new JsonCounts());
    List<RootMembers.Member> members = RootMembers.of(json.get());
    InputStream text = json.get();
    JsonCounts part = split.rest;
    long offset = 0;
    for (RootMembers.Member next : members) {
      part.count(text, next.key() - offset);
      part = isChosen.test(next.name()) ? split.chosen : split.rest;
      offset = next.key();
    }
    part.count(text, Long.MAX_VALUE);
    return split;
  }

  private void count(InputStream text, long length) {
    byte[] piece = new byte[1 << 13];
    try {
      for (long left = length; left > 0; ) {
        int read = text.read(piece, 0, (int) Math.min(left, piece.length));
        if (read < 0) {
          return;
        }
        for (int index = 0; index < read; index++) {
          add(piece[index] & 0xFF);
        }
        left -= read;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void add(int unit) {
    bytes++;
    boolean delimits = unit == '"' && !escaped;
    if (within == Within.START_OF_STRING
        && !(unit == ' ' || unit == '\\' || (escaped && unit != 'u'))) {
      within = unit == '{' || unit == '[' || escaped ? Within.JSON_STRING : Within.OTHER_STRING;
    }
    if (unit < counts.length && (delimits || within != Within.OTHER_STRING)) {
      counts[unit]++;
    }
    if (delimits) {
      within = within == Within.STRUCTURE ? Within.START_OF_STRING : Within.STRUCTURE;
    }
    escaped = unit == '\\' && !escaped;
  }

  long bytes() {
    return bytes;
  }

  long objects() {
    return counts['{'];
  }

  /** An estimate of the memory that it takes as a tree, besides its characters. */
  long treeBytes() {
    long values = counts[','];
    long keysAndStrings = counts['"'] / 2;
    long fractions = counts['.'];
    return 128 * (objects() + counts['[']) + 36 * values + 32 * keysAndStrings + 64 * fractions;
  }
}
