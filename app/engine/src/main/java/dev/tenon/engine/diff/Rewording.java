package dev.tenon.engine.diff;

import dev.tenon.engine.compile.Subject;

/** Tells a change of words from a change of meaning. So far every change counts as meaning. */
public final class Rewording {
  private Rewording() {}

  public static boolean explains(Subject one, Subject other) {
    return one.contract().equals(other.contract());
  }
}
