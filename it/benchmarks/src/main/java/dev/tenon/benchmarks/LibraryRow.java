package dev.tenon.benchmarks;

import java.io.IOException;
import java.util.List;
import java.util.Locale;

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

  @Override
  public boolean run(Timings timings) throws IOException {
    System.out.printf(Locale.ROOT, "%n%s, against %s%n", title, baseline.label);
    System.out.printf("  JVM flags: %s%n", String.join(" ", Timings.JVM_FLAGS));
    Contender tenon = contenders.get(0);
    Comparison own =
        Forks.<Comparison>measure(fork -> List.of(compare(tenon, timings, fork)), this::ofTarget)
            .get(0);
    boolean holds = own.speed() >= target && own.slowest() >= floor;
    print(tenon, own);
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

  /**
   * The speed as a multiple of its target, or the slowest schema's of its floor if that is less.
   */
  private double ofTarget(Comparison result) {
    return Math.min(result.speed() / target, result.slowest() / floor);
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
