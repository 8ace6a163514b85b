package dev.tenon.benchmarks;

/** One path that is timed against a baseline. */
interface Row {
  /** Its name for {@code --only}. */
  String name();

  /** Measures, prints the figures beside the target, and says whether the target holds. */
  boolean run(Timings timings);

  static String verdict(boolean holds) {
    return holds ? "holds" : "MISSED";
  }
}
