package dev.tenon.server.http;

import dev.tenon.server.store.Unavailable;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;

/**
 * The limits that all requests share: spool space, heap, and threads to wait on. Requests wait on
 * their threads because, under load, Liberty loses those that a {@code ReadListener} dispatches.
 */
public final class AdmissionControl {
  /** This is fewer than the threads that runtime.xml asks for, so the rest serve small requests. */
  private static final int LONG_WAITS = 96;

  final SpoolStorage spools;
  final int longestText;
  private final HeapBudget heap;
  private final Duration longestWait;
  private final Semaphore longWaits = new Semaphore(LONG_WAITS);

  public AdmissionControl(
      SpoolStorage spools, HeapBudget heap, int longestText, Duration longestWait) {
    this.spools = spools;
    this.heap = heap;
    this.longestText = longestText;
    this.longestWait = longestWait;
  }

  public HeapBudget heap() {
    return heap;
  }

  /** Waits until the memory for the work on a body is reserved. */
  HeapBudget.Reservation reserve(CostClass cost, SpoolStorage.Spool body) throws IOException {
    HeapBudget.Reservation memory = heap.reservationFor(cost, body);
    if (!memory.take(Duration.ZERO)) {
      await(
          !memory.isSmall(),
          () -> {
            if (!memory.take(longestWait)) {
              throw HeapBudget.full();
            }
          });
    }
    return memory;
  }

  /** Runs a wait. One that may be long is refused if too many threads are in such waits. */
  void await(boolean mayBeLong, Runnable wait) {
    if (!mayBeLong) {
      wait.run();
      return;
    }
    if (!longWaits.tryAcquire()) {
      throw new Unavailable("too many large requests are under way; try again");
    }
    try {
      wait.run();
    } finally {
      longWaits.release();
    }
  }
}
