package dev.tenon.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each fork of a contender once on each source, in a JVM of its own. */
final class Timings {
  static final List<String> JVM_FLAGS =
      List.of(
          "-Xms3g",
          "-Xmx3g",
          "-XX:+UseParallelGC",
          "-XX:-DontCompileHugeMethods",
          "-Dslf4j.internal.verbosity=ERROR");

  private static final int MEASURED_SECONDS = 4;

  private record Key(Contender contender, Sample.Source source, int fork) {}

  private final Path data;
  private final Map<Key, Map<String, Double>> measured = new HashMap<>();

  Timings(Path data) {
    this.data = data;
  }

  /** The folder of the public data. */
  Path data() {
    return data;
  }

  /** Nanoseconds for one document, by the id of each sample that the contender got right. */
  Map<String, Double> of(Contender contender, Sample.Source source, int fork) {
    return measured.computeIfAbsent(new Key(contender, source, fork), this::measure);
  }

  private Map<String, Double> measure(Key key) {
    try {
      Path results = Files.createTempFile("tenon-benchmark", ".tsv");
      try {
        new Runner(
                new OptionsBuilder()
                    .include(Rounds.class.getName())
                    .param("contender", key.contender.name())
                    .param("source", key.source.name())
                    .param("data", data.toString())
                    .param("results", results.toString())
                    .forks(1)
                    .jvmArgs(JVM_FLAGS.toArray(String[]::new))
                    .warmupIterations(2)
                    .warmupTime(TimeValue.seconds(key.contender.warmUpSeconds() / 2))
                    .measurementIterations(1)
                    .measurementTime(TimeValue.seconds(MEASURED_SECONDS))
                    .shouldFailOnError(true)
                    .verbosity(VerboseMode.SILENT)
                    .build())
            .run();
        return Files.readAllLines(results).stream()
            .map(line -> line.split("\t", 2))
            .collect(Collectors.toMap(fields -> fields[0], fields -> Double.valueOf(fields[1])));
      } finally {
        Files.delete(results);
      }
    } catch (IOException | RunnerException e) {
      throw new IllegalStateException("could not time " + key, e);
    }
  }
}
