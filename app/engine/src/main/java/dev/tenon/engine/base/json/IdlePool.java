package dev.tenon.engine.base.json;

import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Keeps parsers or writers between texts. Without it, the benchmark's {@code tools} row takes 34%
 * longer. A thread-local would keep an undeployed application's classes alive in the server's
 * threads. They are held weakly, because each still has its last text.
 */
record IdlePool<T>(AtomicReferenceArray<@Nullable WeakReference<T>> places) {
  private static final int PLACES = 32;

  /** Each place has a cache line to itself. */
  private static final int SPACING = 16;

  IdlePool() {
    this(new AtomicReferenceArray<>(PLACES * SPACING));
  }

  @Nullable T take() {
    WeakReference<T> kept = places.getAndSet(place(), null);
    return kept == null ? null : kept.get();
  }

  void release(WeakReference<T> idle) {
    places.lazySet(place(), idle);
  }

  private static int place() {
    return (int) (Thread.currentThread().getId() % PLACES) * SPACING;
  }
}
