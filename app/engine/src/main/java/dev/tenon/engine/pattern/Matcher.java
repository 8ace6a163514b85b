package dev.tenon.engine.pattern;

import dev.tenon.engine.json.Budget;

/** One way to run a pattern. Implementations are thread-safe. */
interface Matcher {
  boolean find(String text, Budget budget);
}
