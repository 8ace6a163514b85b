package dev.tenon.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The median seconds of a job and of its baseline, which take turns. */
record Duel(double own, double baseline) {
  static final String COMMAND_LINE = Backlog.ROOT.resolve("app/cli/target/tenon.jar").toString();

  /** Work that is timed as a whole. */
  interface Turn {
    void take() throws IOException;
  }

  static Duel of(int rounds, Turn own, Turn baseline) throws IOException {
    double[] owns = new double[rounds];
    double[] baselines = new double[rounds];
    for (int round = 0; round < rounds; round++) {
      baselines[round] = seconds(baseline);
      owns[round] = seconds(own);
    }
    return new Duel(median(owns), median(baselines));
  }

  static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static double seconds(Turn turn) throws IOException {
    long start = System.nanoTime();
    turn.take();
    return (System.nanoTime() - start) / 1e9;
  }

  /** A JVM with no settings from the environment, which must end with this status. */
  static Turn java(int status, String... arguments) {
    List<String> command = new ArrayList<>(List.of(Server.tool("java")));
    command.addAll(List.of(arguments));
    ProcessBuilder java =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
    java.environment().keySet().removeIf(name -> name.matches("TENON_.*|.*JAVA_.*OPTIONS"));
    return () -> {
      int found = java.start().onExit().join().exitValue();
      if (found != status) {
        throw new IOException(command + " ended with status " + found);
      }
    };
  }
}
