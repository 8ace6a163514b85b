package dev.tenon.engine.base.limits;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import java.util.function.Supplier;

/** Recursion whose depth is the product of two limits, the schema's and the instance's. */
public final class StackGuard {
  private StackGuard() {}

  /**
   * Runs work that shares no half-built state, and refuses it if the thread's stack is too small.
   */
  public static <T> T guarded(Supplier<T> work) {
    try {
      return work.get();
    } catch (StackOverflowError e) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED, "the schema and the value together nest too deeply");
    }
  }
}
