package dev.tenon.benchmarks;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Repeats a measurement that is near its target or misses it, since no two JVMs compile alike. */
final class Forks {
  private static final double MARGIN = 0.2;

  /** Measures some figures in JVMs of its own. Forks are numbered from 0. */
  interface Fork<T> {
    List<T> measure(int number) throws IOException;
  }

  private Forks() {}

  /**
   * Each figure from one fork if all beat their targets by a fifth, or else the median of three.
   *
   * @param ofTarget a figure as a multiple of its target
   */
  static <T> List<T> measure(Fork<T> fork, ToDoubleFunction<T> ofTarget) throws IOException {
    List<T> first = fork.measure(0);
    if (first.stream().allMatch(each -> ofTarget.applyAsDouble(each) >= 1 + MARGIN)) {
      return first;
    }
    List<List<T>> forks = List.of(first, fork.measure(1), fork.measure(2));
    System.out.println("  The median of three forks");
    return IntStream.range(0, first.size())
        .mapToObj(figure -> median(forks.stream().map(each -> each.get(figure)), ofTarget))
        .toList();
  }

  static <T> T median(Stream<T> figures, ToDoubleFunction<T> size) {
    List<T> sorted = figures.sorted(Comparator.comparingDouble(size)).toList();
    return sorted.get(sorted.size() / 2);
  }
}
