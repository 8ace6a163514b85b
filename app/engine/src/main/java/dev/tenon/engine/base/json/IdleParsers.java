package dev.tenon.engine.base.json;

import dev.tenon.api.Limits;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Keeps parsers between texts, without which the benchmark's {@code tools} row takes 34% longer. A
 * thread-local would keep an undeployed application's classes alive in the server's threads. They
 * are held weakly, because a parser still has its last text and that text's keys.
 */
final class IdleParsers {
  private static final int PLACES = 32;

  /** Each place has a cache line to itself. */
  private static final int SPACING = 16;

  private static final AtomicReferenceArray<@Nullable WeakReference<Utf8Parser>> IDLE =
      new AtomicReferenceArray<>(PLACES * SPACING);

  private IdleParsers() {}

  static Utf8Parser take(Limits limits) {
    WeakReference<Utf8Parser> kept = IDLE.getAndSet(place(), null);
    Utf8Parser idle = kept == null ? null : kept.get();
    return idle != null && idle.limits.equals(limits) ? idle : new Utf8Parser(limits);
  }

  static void release(Utf8Parser parser) {
    if (parser.isReusable()) {
      IDLE.lazySet(place(), parser.whileIdle);
    }
  }

  private static int place() {
    return (int) (Thread.currentThread().getId() % PLACES) * SPACING;
  }
}
