package dev.tenon.server.http;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.server.store.Unavailable;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;

/**
 * The part of the heap that requests reserve their memory from, in order of arrival. Small requests
 * have a pool of their own, so that they never wait for large ones.
 */
public final class HeapBudget {
  private static final long MIB = 1 << 20;

  /** The application server and Tenon hold this much when they are idle. */
  private static final long RESIDENT = 72 * MIB;

  private static final long STREAM_BUFFERS = 2 * MIB;

  /**
   * What one more thread of a stream holds: a line's trees, and the answers that await their turn.
   */
  private static final long STREAM_THREAD = 24 * MIB;

  /** The answer to a stream this short fits the connection's buffer, so no client can delay it. */
  private static final int SHORT_STREAM = 2 << 10;

  /** A database call that takes longer has stalled. A healthy query is far quicker. */
  private static final long STALL_MILLIS = 25;

  private static final ThreadLocal<Reservation> OF_THREAD = new ThreadLocal<>();

  private final AtomicInteger stalledKibibytes = new AtomicInteger();
  private final AtomicBoolean threadsAreLent = new AtomicBoolean();
  private final long smallBytes;
  private final long largeBytes;
  private final Pool small;
  private final Pool large;

  /** Uses what the caches leave of the heap, less a fifth for the garbage collector. */
  public HeapBudget(long heap, long caches) {
    long free = Math.max(16 * MIB, (heap - RESIDENT - SpoolStorage.MEMORY - caches) / 5 * 4);
    this.smallBytes = free / 8;
    this.largeBytes = free - smallBytes;
    this.small = new Pool(kibibytes(smallBytes));
    this.large = new Pool(kibibytes(largeBytes));
  }

  /**
   * Works out the reservation for a whole body, without taking it.
   *
   * @throws TooLarge if the body would not fit even on an idle server
   */
  Reservation reservationFor(CostClass cost, SpoolStorage.Spool body) throws IOException {
    if (cost == CostClass.ARCHIVE) {
      // It holds only its index and one file at a time, so even the largest leaves half the pool.
      return large(
          Math.min(STREAM_BUFFERS + MemoryEstimate.upperBound(cost, body.size()), largeBytes / 2));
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

  /**
   * Reserves memory for further threads of a stream, and gives what releases it. One stream at a
   * time gets it, and only if half of the pool stays free, so that no other request waits for it.
   */
  Optional<Runnable> lendThreads(int threads) {
    int size = kibibytes(threads * STREAM_THREAD);
    if (large.availablePermits() - size < kibibytes(largeBytes / 2)
        || !threadsAreLent.compareAndSet(false, true)) {
      return Optional.empty();
    }
    large.takeAtOnce(size);
    return Optional.of(
        () -> {
          large.release(size);
          threadsAreLent.set(false);
        });
  }

  /** Refuses a stream's line if it would not fit even on an idle server. */
  void requireFit(CostClass cost, byte[] line) {
    long bytes =
        MemoryEstimate.ofText(cost, line.length, () -> new ByteArrayInputStream(line), largeBytes);
    if (bytes > largeBytes) {
      throw new TenonException(Code.LIMIT_EXCEEDED, doesNotFit("the line", bytes));
    }
  }

  /**
   * Runs a database call. If it stalls, this thread's reservation is released until the call ends.
   * It is not released at once, or each quick query would let another large request into the heap.
   *
   * @throws Unavailable for a large request, while the parsed bodies of stalled ones fill the heap
   */
  public <T> T releasingWhileStalled(Supplier<T> call) {
    Reservation memory = OF_THREAD.get();
    if (memory == null) {
      return call.get();
    }
    if (!memory.isSmall() && stalledKibibytes.get() > kibibytes(largeBytes)) {
      throw new Unavailable("too many large requests are waiting for the database; try again");
    }
    CompletableFuture<Boolean> stalled = new CompletableFuture<>();
    CompletableFuture<Boolean> released =
        stalled.thenApply(isStalled -> isStalled && memory.suspend());
    var unused = stalled.completeOnTimeout(true, STALL_MILLIS, TimeUnit.MILLISECONDS);
    try {
      return call.get();
    } finally {
      stalled.complete(false);
      if (released.join()) {
        memory.resume();
      }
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

  /** Counts kibibytes, and may be overdrawn. */
  private static final class Pool extends Semaphore {
    private static final long serialVersionUID = 1;

    Pool(int size) {
      super(size, true);
    }

    void takeAtOnce(int size) {
      reducePermits(size);
    }
  }

  /** The memory of one request. One thread takes it, does the work, and releases it. */
  final class Reservation {
    private final Pool pool;
    private final int size;
    private boolean held;

    private Reservation(Pool pool, long bytes) {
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
      if (held) {
        OF_THREAD.set(this);
      }
      return held;
    }

    private boolean suspend() {
      stalledKibibytes.addAndGet(isSmall() ? 0 : size);
      pool.release(size);
      return true;
    }

    /** It must not wait or fail, because the request may hold a lock or have stored a write. */
    private void resume() {
      pool.takeAtOnce(size);
      stalledKibibytes.addAndGet(isSmall() ? 0 : -size);
    }

    void release() {
      if (held) {
        held = false;
        OF_THREAD.remove();
        pool.release(size);
      }
    }
  }
}
