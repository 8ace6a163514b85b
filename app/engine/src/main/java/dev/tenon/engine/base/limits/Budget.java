package dev.tenon.engine.base.limits;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;

/** The work that one operation may still do. Running out is a refusal, never a pass. */
public final class Budget {
  private final long limit;
  private long left;

  public Budget(long limit) {
    this.limit = limit;
    this.left = limit;
  }

  /** Takes steps of roughly ten nanoseconds each. */
  public void spend(long steps) {
    left -= steps;
    if (left < 0) {
      throw exhausted();
    }
  }

  private TenonException exhausted() {
    return new TenonException(
        Code.LIMIT_EXCEEDED, "the operation needs more than the work limit of " + limit + " steps");
  }
}
