package dev.tenon.server.http;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.store.Unavailable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/**
 * The part of the heap that requests reserve their memory from, in order of arrival. Small requests
 * have a pool of their own, so that they never wait for large ones.
 */
public final class HeapBudget {
  private static final long MIB = 1 << 20;

  /** The application server and Tenon hold this much when they are idle. */
  private static final long RESIDENT = 72 * MIB;

  private static final long STREAM_BUFFERS = 2 * MIB;

  /** The answer to a stream this short fits the connection's buffer, so no client can delay it. */
  private static final int SHORT_STREAM = 2 << 10;

  private final long smallBytes;
  private final long largeBytes;
  private final Semaphore small;
  private final Semaphore large;

  /** Uses what the caches leave of the heap, less a fifth for the garbage collector. */
  public HeapBudget(long heap, long caches) {
    long free = Math.max(16 * MIB, (heap - RESIDENT - SpoolStorage.MEMORY - caches) / 5 * 4);
    this.smallBytes = free / 8;
    this.largeBytes = free - smallBytes;
    this.small = new Semaphore(kibibytes(smallBytes), true);
    this.large = new Semaphore(kibibytes(largeBytes), true);
  }

  /**
   * Works out the reservation for a whole body, without taking it.
   *
   * @throws TooLarge if the body would not fit even on an idle server
   */
  Reservation reservationFor(CostClass cost, SpoolStorage.Spool body) throws IOException {
    if (cost == CostClass.ARCHIVE) {
      // Nothing says what it unpacks to.
      return large(Long.MAX_VALUE);
    }
    if (cost.isStream()) {
      long line = MemoryEstimate.ofLines(cost, body::read, STREAM_BUFFERS);
      return body.size() <= SHORT_STREAM && line <= smallBytes / 8
          ? new Reservation(small, STREAM_BUFFERS / 4 + line)
          : large(STREAM_BUFFERS + line);
    }
    long bytes = MemoryEstimate.ofText(cost, body.size(), body::read, smallBytes / 4);
    if (bytes > largeBytes) {
      throw new TooLarge(doesNotFit("the body", bytes));
    }
    return bytes <= smallBytes / 4 ? new Reservation(small, bytes) : large(bytes);
  }

  /** It is never quite the whole pool, or one long stream would keep the largest requests out. */
  private Reservation large(long bytes) {
    return new Reservation(large, Math.min(bytes, largeBytes - 2 * STREAM_BUFFERS));
  }

  /** Refuses a stream's line if it would not fit even on an idle server. */
  void requireFit(CostClass cost, byte[] line) {
    long bytes =
        MemoryEstimate.ofText(cost, line.length, () -> new ByteArrayInputStream(line), largeBytes);
    if (bytes > largeBytes) {
      throw new TenonException(Code.LIMIT_EXCEEDED, doesNotFit("the line", bytes));
    }
  }

  /** The refusal of a request for which no memory is free. */
  public static Unavailable full() {
    return new Unavailable("other requests fill the server's memory; try again");
  }

  private String doesNotFit(String what, long bytes) {
    return "%s may need about %d MiB of memory, and this server's heap leaves %d MiB for one request"
        .formatted(what, bytes / MIB + 1, largeBytes / MIB);
  }

  private static int kibibytes(long bytes) {
    return (int) Math.min(Integer.MAX_VALUE, bytes / 1024 + 1);
  }

  /** The memory of one request. */
  final class Reservation {
    private final Semaphore pool;
    private final int size;
    private boolean held;

    private Reservation(Semaphore pool, long bytes) {
      this.pool = pool;
      this.size = kibibytes(bytes);
    }

    boolean isSmall() {
      return pool.equals(small);
    }

    /** Takes the memory, and says whether its turn came in time. */
    boolean take(Duration timeout) {
      try {
        held = pool.tryAcquire(size, timeout.toMillis(), TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return held;
    }

    void release() {
      if (held) {
        held = false;
        pool.release(size);
      }
    }
  }
}
