package dev.tenon.benchmarks;

import java.util.List;
import java.util.Locale;
import java.util.Map;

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
  public boolean run(Timings timings) {
    Map<String, Double> base = timings.of(baseline, source);
    Comparison own = Comparison.of(timings.of(contenders.get(0), source), base);
    boolean holds = own.speed() >= target && own.slowest() >= floor;
    System.out.printf(Locale.ROOT, "%n%s, against %s%n", title, baseline.label);
    print(contenders.get(0), own);
    System.out.printf(
        Locale.ROOT,
        "    target %s%s: %s (slowest schema %s, %s)%n",
        ratio(target),
        floor > 0 ? " and no schema slower" : "",
        Row.verdict(holds),
        ratio(own.slowest()),
        own.slowestId());
    contenders.stream()
        .skip(1)
        .forEach(other -> print(other, Comparison.of(timings.of(other, source), base)));
    return holds;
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
