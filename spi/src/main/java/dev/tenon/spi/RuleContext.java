package dev.tenon.spi;

import dev.tenon.api.Caller;

/** What the host hands a business rule. No instance can influence it. */
public interface RuleContext {
  Caller caller();

  /**
   * Takes steps of roughly ten nanoseconds each from the operation's work budget, and ends the
   * operation by throwing when none is left.
   */
  void spend(long steps);
}
