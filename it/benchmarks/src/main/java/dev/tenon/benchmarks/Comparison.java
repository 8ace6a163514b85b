package dev.tenon.benchmarks;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * One contender against a baseline, over the samples that both got right.
 *
 * @param speed the geometric mean of the baseline's time over the contender's
 * @param slowest the least such ratio, on the sample {@code slowestId}
 * @param nanos the geometric mean of the contender's time for one document
 * @param missing how many samples the baseline got right and the contender did not
 */
record Comparison(
    double speed, double slowest, String slowestId, double nanos, int samples, int missing) {

  static Comparison of(Map<String, Double> contender, Map<String, Double> baseline) {
    List<String> ids = baseline.keySet().stream().filter(contender::containsKey).sorted().toList();
    ToDoubleFunction<String> own = id -> requireNonNull(contender.get(id));
    ToDoubleFunction<String> speed = id -> requireNonNull(baseline.get(id)) / own.applyAsDouble(id);
    String slowest = ids.stream().min(Comparator.comparingDouble(speed)).orElseThrow();
    return new Comparison(
        geometricMean(ids, speed),
        speed.applyAsDouble(slowest),
        slowest,
        geometricMean(ids, own),
        ids.size(),
        baseline.size() - ids.size());
  }

  private static double geometricMean(List<String> ids, ToDoubleFunction<String> value) {
    return Math.exp(ids.stream().mapToDouble(value).map(Math::log).average().orElseThrow());
  }
}
