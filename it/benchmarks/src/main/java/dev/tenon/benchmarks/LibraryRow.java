package dev.tenon.benchmarks;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A row that times the engine in process.
 *
 * @param target the least speed of the first contender, as a multiple of the baseline's
 * @param floor the least speed on any one schema
 * @param contenders Tenon, and then others that are shown for scale
 */
record LibraryRow(
    String name,
    String title,
    Sample.Source source,
    Contender baseline,
    double target,
    double floor,
    List<Contender> contenders)
    implements Row {

  /** A first result this near to the target, on either side, is not trusted alone. */
  private static final double MARGIN = 0.2;

  @Override
  public boolean run(Timings timings) {
    Contender tenon = contenders.get(0);
    boolean isNear = Math.abs(compare(tenon, timings, 0).speed() / target - 1) < MARGIN;
    List<Comparison> forks =
        IntStream.range(0, isNear ? 3 : 1)
            .mapToObj(fork -> compare(tenon, timings, fork))
            .sorted(Comparator.comparingDouble(Comparison::speed))
            .toList();
    Comparison own = forks.get(forks.size() / 2);
    boolean holds = own.speed() >= target && own.slowest() >= floor;
    System.out.printf(Locale.ROOT, "%n%s, against %s%n", title, baseline.label);
    System.out.printf("  JVM flags: %s%n", String.join(" ", Timings.JVM_FLAGS));
    print(tenon, own);
    if (isNear) {
      System.out.printf(
          "    the median of three forks: %s%n",
          forks.stream().map(fork -> ratio(fork.speed())).collect(joining(", ")));
    }
    System.out.printf(
        Locale.ROOT,
        "    target %s%s: %s (slowest schema %s, %s)%n",
        ratio(target),
        floor > 0 ? " and no schema slower" : "",
        Row.verdict(holds),
        ratio(own.slowest()),
        own.slowestId());
    contenders.stream().skip(1).forEach(other -> print(other, compare(other, timings, 0)));
    return holds;
  }

  private Comparison compare(Contender contender, Timings timings, int fork) {
    return Comparison.of(timings.of(contender, source, fork), timings.of(baseline, source, fork));
  }

  private void print(Contender contender, Comparison result) {
    System.out.printf(
        Locale.ROOT,
        "  %-40s %-22s %,10.0f ns  %d schemas%s%n",
        contender.label,
        ratio(result.speed()),
        result.nanos(),
        result.samples(),
        result.missing() == 0 ? "" : ", " + result.missing() + " more left out");
  }

  private String ratio(double speed) {
    return target < 1
        ? String.format(Locale.ROOT, "%.1f times its time", 1 / speed)
        : String.format(Locale.ROOT, "%.2f times as fast", speed);
  }
}
