package dev.tenon.server.http;

import dev.tenon.server.store.Unavailable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.function.Function;

/**
 * The limits that all requests share: spool space, heap, and threads to wait on. Requests wait on
 * their threads because, under load, Liberty loses those that a {@code ReadListener} dispatches.
 */
public final class AdmissionControl {
  /** This is fewer than the threads that runtime.xml asks for, so the rest serve small requests. */
  private static final int LONG_WAITS = 96;

  final SpoolStorage spools;
  private final int longestText;
  private final int longestForwarded;
  private final HeapBudget heap;
  private final Duration longestWait;
  private final Semaphore longWaits = new Semaphore(LONG_WAITS);

  public AdmissionControl(
      SpoolStorage spools,
      HeapBudget heap,
      int longestText,
      int longestForwarded,
      Duration longestWait) {
    this.spools = spools;
    this.heap = heap;
    this.longestText = longestText;
    this.longestForwarded = longestForwarded;
    this.longestWait = longestWait;
  }

  public HeapBudget heap() {
    return heap;
  }

  /** The limit on a body that is one text. */
  public int longestText(CostClass cost) {
    return cost.isGateway() ? longestForwarded : longestText;
  }

  /** Works on a spool's bytes, once the memory for that is reserved. */
  public <T> T withBytes(CostClass cost, SpoolStorage.Spool text, Function<byte[], T> work) {
    try {
      HeapBudget.Reservation memory = reserve(cost, text);
      try {
        return work.apply(text.bytes());
      } finally {
        memory.release();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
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
