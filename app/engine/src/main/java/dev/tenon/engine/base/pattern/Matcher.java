package dev.tenon.engine.base.pattern;

import dev.tenon.engine.base.limits.Budget;

/** One way to run a pattern. Implementations are thread-safe. */
interface Matcher {
  boolean find(String text, Budget budget);
}
