package dev.tenon.benchmarks;

import java.io.IOException;

/** One path that is timed against a baseline. */
interface Row {
  /** Its name for {@code --only}. */
  String name();

  /** Measures, prints the figures beside the target, and says whether the target holds. */
  boolean run(Timings timings) throws IOException;

  static String verdict(boolean holds) {
    return holds ? "holds" : "MISSED";
  }
}
