package dev.tenon.server.http;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A part of the heap that requests take shares of, in the order in which they ask. */
final class Lane {
  private final long capacity;
  private final Semaphore kibibytes;

  Lane(long capacity) {
    this.capacity = capacity;
    this.kibibytes = new Semaphore(inKibibytes(capacity), true);
  }

  long capacity() {
    return capacity;
  }

  /** A share that is not held yet. It must be no larger than the lane. */
  Share share(long bytes) {
    return new Share(inKibibytes(bytes));
  }

  private static int inKibibytes(long bytes) {
    return (int) Math.min(Integer.MAX_VALUE, bytes / 1024 + 1);
  }

  /** One request's share. */
  final class Share implements AutoCloseable {
    private final int size;
    private boolean held;

    private Share(int size) {
      this.size = size;
    }

    /** Takes it, unless its turn does not come in time. */
    boolean take(Duration patience) {
      try {
        held = kibibytes.tryAcquire(size, patience.toMillis(), TimeUnit.MILLISECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return held;
    }

    boolean isIn(Lane lane) {
      return lane.equals(Lane.this);
    }

    @Override
    public void close() {
      if (held) {
        held = false;
        kibibytes.release(size);
      }
    }
  }
}
