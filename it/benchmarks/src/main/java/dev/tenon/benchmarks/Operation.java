package dev.tenon.benchmarks;

import dev.tenon.api.TenonException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;

/**
 * Measures what ten times the input costs an operation, in each of some families.
 *
 * @param answerGrowth 10 unless the answer grows more. Nothing can cost less than its answer.
 */
record Operation(
    String name, List<Family> families, Setup setup, ToDoubleFunction<Family> answerGrowth) {
  static final double TARGET = 15;

  /** A family over this is measured for longer, since noise only ever adds to a cost. */
  private static final double DOUBTFUL = 12.5;

  private static final int LOOKS = 6;
  private static final long LOOK_NANOS = 400_000_000;
  private static final long ROUND_NANOS = 10_000_000;

  /** Prepares a task, outside the measurement. */
  interface Setup {
    Task of(Family family, int size) throws IOException;
  }

  /** The work that is measured. */
  interface Task extends AutoCloseable {
    /** Says whether the answer was whole. */
    boolean run() throws IOException;

    default Meter meter() {
      return Meter.THIS_THREAD;
    }

    @Override
    default void close() {}
  }

  /** Work that is done in another process. */
  record Elsewhere(Meter meter, Task task, Runnable end) implements Task {
    @Override
    public boolean run() throws IOException {
      return task.run();
    }

    @Override
    public void close() {
      end.run();
    }
  }

  private record Ratios(
      String family, double smallNanos, double largeNanos, double memory, double answer) {
    double time() {
      return largeNanos / smallNanos;
    }

    double worst() {
      return Math.max(time(), memory) * 10 / answer;
    }
  }

  /** The least that one call of a task has cost. */
  private static final class Least {
    final Task task;
    double nanos = Double.MAX_VALUE;
    double bytes = Double.MAX_VALUE;

    Least(Task task) {
      this.task = task;
    }

    void round() throws IOException {
      Meter meter = task.meter();
      long calls = Math.max(1, (long) (ROUND_NANOS / nanos));
      long allocated = meter.bytes().getAsLong();
      long start = meter.nanos().getAsLong();
      for (long call = 0; call < calls; call++) {
        if (!task.run()) {
          throw new IllegalStateException("the answer is not whole");
        }
      }
      nanos = Math.min(nanos, (meter.nanos().getAsLong() - start) / (double) calls);
      bytes = Math.min(bytes, (meter.bytes().getAsLong() - allocated) / (double) calls);
    }
  }

  Operation(String name, List<Family> families, Setup setup) {
    this(name, families, setup, family -> 10);
  }

  /**
   * Prints each operation's worst family and every miss, and says whether the target holds.
   *
   * @param only if not empty, a regular expression that picks by "operation: family" what is
   *     measured, all of which is then printed
   */
  static boolean report(List<Operation> operations, String only) throws IOException {
    boolean holds = true;
    for (Operation operation : operations) {
      List<Ratios> all = new ArrayList<>();
      for (Family family : operation.families) {
        if ((operation.name + ": " + family.name()).matches(".*(" + only + ").*")) {
          all.add(operation.measure(family));
        }
      }
      all.sort(Comparator.comparingDouble(Ratios::worst).reversed());
      for (int index = 0; index < all.size(); index++) {
        Ratios each = all.get(index);
        holds &= each.worst() <= TARGET;
        if (index == 0 || Math.max(each.time(), each.memory) > TARGET || !only.isEmpty()) {
          operation.print(each);
        }
      }
    }
    System.out.printf(
        Locale.ROOT, "    target at most %.0f times: %s%n", TARGET, Row.verdict(holds));
    return holds;
  }

  private void print(Ratios ratios) {
    System.out.printf(
        Locale.ROOT,
        "  %-26s %-22s time %5.1f  memory %5s  (%.2f to %.2f ms)%s%n",
        name,
        ratios.family,
        ratios.time(),
        ratios.memory == 0 ? "-" : String.format(Locale.ROOT, "%.1f", ratios.memory),
        ratios.smallNanos / 1e6,
        ratios.largeNanos / 1e6,
        ratios.answer > 10
            ? String.format(Locale.ROOT, "  its answer is %.0f times as long", ratios.answer)
            : "");
  }

  private Ratios measure(Family family) throws IOException {
    try (Task smallTask = setup.of(family, family.size());
        Task largeTask = setup.of(family, 10 * family.size())) {
      Least small = new Least(smallTask);
      Least large = new Least(largeTask);
      double answer = answerGrowth.applyAsDouble(family);
      Ratios ratios = look(family, small, large, answer);
      for (int looks = 1; looks < LOOKS && ratios.worst() > DOUBTFUL; looks++) {
        ratios = look(family, small, large, answer);
      }
      return ratios;
    } catch (TenonException | IllegalStateException e) {
      double never = Double.POSITIVE_INFINITY;
      return new Ratios(family.name() + ": " + e.getMessage(), 0, never, never, 10);
    }
  }

  /** The sizes take turns, so that both meet the same compiled code. */
  private static Ratios look(Family family, Least small, Least large, double answer)
      throws IOException {
    Meter meter = large.task.meter();
    long end = meter.nanos().getAsLong() + LOOK_NANOS;
    for (int round = 0; round < meter.rounds() || meter.nanos().getAsLong() < end; round++) {
      large.round();
      small.round();
    }
    // Some calls allocate nothing at either size.
    return new Ratios(
        family.name(), small.nanos, large.nanos, large.bytes / (small.bytes + 1), answer);
  }
}
