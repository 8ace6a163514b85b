package dev.tenon.benchmarks;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;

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
  static Program java(int status, String... arguments) {
    List<String> command = new ArrayList<>(List.of(Server.tool("java")));
    command.addAll(List.of(arguments));
    ProcessBuilder java =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(Redirect.DISCARD);
    java.environment().keySet().removeIf(name -> name.matches("TENON_.*|.*JAVA_.*OPTIONS"));
    return new Program(java, status, new ArrayList<>());
  }

  /** A whole process for each turn, and the CPU time of each. */
  record Program(ProcessBuilder builder, int status, List<Duration> cpuTimes) implements Turn {
    private static final int POLL_MILLIS = 25;

    @Override
    public void take() throws IOException {
      Process process = builder.start();
      Duration cpu = Duration.ZERO;
      try {
        // Once a process has ended, Java cannot tell its CPU time.
        while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
          cpu = process.info().totalCpuDuration().orElse(cpu);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new IOException(e);
      }
      cpuTimes.add(cpu);
      if (process.exitValue() != status) {
        throw new IOException(builder.command() + " ended with status " + process.exitValue());
      }
    }

    double cpuSeconds() {
      return median(cpuTimes.stream().mapToDouble(time -> time.toMillis() / 1e3).toArray());
    }
  }
}
