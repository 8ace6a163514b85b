package dev.tenon.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Migrates each backlog one way, and compares the geometric mean of the rates with Jackson's. */
record MigrationRow(String name, String title, Supplier<Way> way) implements Row {
  static final double TARGET = 0.5;

  /** A way to migrate a file. It throws if an answer is wrong or memory runs out. */
  interface Way extends AutoCloseable {
    /** Works in a folder that is emptied afterwards. */
    Result measure(Backlog backlog, Path folder) throws IOException;

    /** What the timed JVMs are started with. */
    String flags();

    @Override
    default void close() {}
  }

  /** The times for so many records, and any other findings in words. */
  record Result(Duel duel, long records, String remarks) {}

  @Override
  public boolean run(Timings timings) throws IOException {
    System.out.printf("%n%s, against Jackson reading and writing each line as a tree%n", title);
    List<Backlog> backlogs = Backlog.all();
    double mean = 1;
    try (Way open = way.get()) {
      System.out.printf("  JVM flags: %s%n", open.flags());
      for (Backlog backlog : backlogs) {
        Result result = measure(open, backlog);
        Duel duel = result.duel();
        mean *= Math.pow(duel.baseline() / duel.own(), 1.0 / backlogs.size());
        System.out.printf(
            Locale.ROOT,
            "  %-10s %3.0f%% of its rate  %,7.0f ns a record against %,6.0f  %s%n",
            backlog.name(),
            100 * duel.baseline() / duel.own(),
            1e9 * duel.own() / (double) result.records(),
            1e9 * duel.baseline() / (double) result.records(),
            result.remarks());
      }
    }
    System.out.printf(
        Locale.ROOT,
        "    %.0f%% of its rate; target %.0f%%: %s%n",
        100 * mean,
        100 * TARGET,
        Row.verdict(mean >= TARGET));
    return mean >= TARGET;
  }

  private static Result measure(Way way, Backlog backlog) throws IOException {
    Path folder = Files.createTempDirectory("tenon-backlog");
    try {
      return way.measure(backlog, folder);
    } finally {
      Server.delete(folder);
    }
  }

  static void require(boolean right, long line) throws IOException {
    if (!right) {
      throw new IOException("the answer for line " + line + " is wrong");
    }
  }

  static void requireEnd(BufferedReader answers) throws IOException {
    if (answers.readLine() != null) {
      throw new IOException("there are more answers than records");
    }
  }

  static String memory(Path input, int heap) throws IOException {
    return (Files.size(input) >> 20) + " MB checked on a heap of " + heap + " MB";
  }
}
