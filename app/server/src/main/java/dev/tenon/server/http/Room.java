package dev.tenon.server.http;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.store.Unavailable;
import java.io.ByteArrayInputStream;

/**
 * The heap that requests may work in. Small calls have a lane of their own, so that they never wait
 * for large ones.
 */
public final class Room {
  private static final long MIB = 1 << 20;

  /** What the application server and Tenon hold when they are idle. */
  private static final long RESIDENT = 72 * MIB;

  private static final long STREAM_BUFFERS = 2 * MIB;

  /** So short a stream is answered before its client need read, and is a small call. */
  private static final int SHORT_STREAM = 2 << 10;

  private final Lane small;
  private final Lane large;

  /** What is left of a heap beside the caches, with a fifth to spare for the collector. */
  public Room(long heap, long caches) {
    long free = Math.max(16 * MIB, (heap - RESIDENT - Spools.MEMORY - caches) / 5 * 4);
    this.small = new Lane(free / 8);
    this.large = new Lane(free - small.capacity());
  }

  /**
   * The share that the work on a whole body needs.
   *
   * @throws TooLarge if there is no such room even when nothing else is under way
   */
  Lane.Share shareFor(Purpose purpose, Spools.Spool body, long longestLine) {
    return switch (purpose.form()) {
      case REQUEST, INSTANCE -> shareForText(purpose, body);
      case RECORDS -> shareForLines(purpose, body, longestLine);
      // Nothing says what it unpacks to.
      case ARCHIVE -> largeShare(Long.MAX_VALUE);
    };
  }

  private Lane.Share shareForText(Purpose purpose, Spools.Spool body) {
    long mostForSmall = small.capacity() / 4;
    long bytes = Need.atMost(purpose, body.size());
    if (bytes > mostForSmall) {
      bytes = Need.of(purpose, body::read);
    }
    if (bytes > large.capacity()) {
      throw new TooLarge(lackOfRoom("the body", bytes));
    }
    return bytes <= mostForSmall ? small.share(bytes) : largeShare(bytes);
  }

  private Lane.Share shareForLines(Purpose purpose, Spools.Spool body, long longestLine) {
    long line = Need.atMost(purpose, longestLine);
    if (body.size() <= SHORT_STREAM && line <= small.capacity() / 8) {
      return small.share(STREAM_BUFFERS / 4 + line);
    }
    return largeShare(
        STREAM_BUFFERS
            + (line <= STREAM_BUFFERS ? line : Need.ofDearestLine(purpose, body.read())));
  }

  /** Never quite the whole lane, or one long stream would keep the largest calls out. */
  private Lane.Share largeShare(long bytes) {
    return large.share(Math.min(bytes, large.capacity() - 2 * STREAM_BUFFERS));
  }

  boolean isSmall(Lane.Share share) {
    return share.isIn(small);
  }

  /** Refuses a stream's line if there can be no room for it. */
  void requireFit(Purpose purpose, byte[] line) {
    if (Need.atMost(purpose, line.length) > large.capacity()) {
      long bytes = Need.of(purpose, () -> new ByteArrayInputStream(line));
      if (bytes > large.capacity()) {
        throw new TenonException(Code.LIMIT_EXCEEDED, lackOfRoom("the line", bytes));
      }
    }
  }

  /** The answer to a request that has found no room. */
  public static Unavailable full() {
    return new Unavailable("other requests fill the server's memory; try again");
  }

  private String lackOfRoom(String what, long bytes) {
    return "%s may need about %d MiB of memory, and this server's heap leaves %d MiB for one request"
        .formatted(what, bytes / MIB + 1, large.capacity() / MIB);
  }
}
