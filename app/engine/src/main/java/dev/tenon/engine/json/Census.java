package dev.tenon.engine.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * How much a part of a JSON text holds, judged by its punctuation. What stands inside strings
 * counts too, since a string may be JSON text that is going to be read.
 */
public final class Census {
  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(JsonFactory.Feature.INTERN_FIELD_NAMES).build();

  private static final int MOST_MEMBERS = 32;

  private final long[] counts = new long[256];
  private long bytes;

  /** The chosen members of a text's root, and all the rest of it. */
  public record Split(Census chosen, Census rest) {}

  private record Start(long offset, Census part) {}

  private Census() {}

  public static Census of(InputStream json) {
    Census whole = new Census();
    whole.count(json, Long.MAX_VALUE);
    return whole;
  }

  /** The supplier starts the text anew each time. */
  public static Split of(Supplier<InputStream> json, Predicate<String> isChosen) {
    Split split = new Split(new Census(), new Census());
    List<Start> starts = new ArrayList<>();
    try (JsonParser parser = FACTORY.createParser(json.get())) {
      parser.nextToken();
      while (starts.size() < MOST_MEMBERS && parser.nextToken() == JsonToken.FIELD_NAME) {
        Census part = isChosen.test(parser.currentName()) ? split.chosen : split.rest;
        starts.add(new Start(parser.currentTokenLocation().getByteOffset(), part));
        parser.nextToken();
        parser.skipChildren();
      }
    } catch (IOException e) {
      // The reader will say what is wrong.
    }
    InputStream text = json.get();
    Start last = new Start(0, split.rest);
    for (Start next : starts) {
      last.part.count(text, next.offset - last.offset);
      last = next;
    }
    last.part.count(text, Long.MAX_VALUE);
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
          counts[piece[index] & 0xFF]++;
        }
        bytes += read;
        left -= read;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public long bytes() {
    return bytes;
  }

  public long objects() {
    return counts['{'];
  }

  /** An estimate of the memory that it takes as a tree, besides its characters. */
  public long treeBytes() {
    long values = counts[','];
    long keysAndStrings = counts['"'] / 2;
    long fractions = counts['.'];
    return 128 * (objects() + counts['[']) + 36 * values + 32 * keysAndStrings + 64 * fractions;
  }
}
