package dev.tenon.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs each contender once on each source, in a JVM of its own. */
final class Timings {
  private record Key(Contender contender, Sample.Source source) {}

  private final Path data;
  private final int seconds;
  private final Map<Key, Map<String, Double>> measured = new HashMap<>();

  /** Each contender warms up for twice this many seconds, and is then measured for this many. */
  Timings(Path data, int seconds) {
    this.data = data;
    this.seconds = seconds;
  }

  /** The folder of the public data. */
  Path data() {
    return data;
  }

  /** Nanoseconds for one document, by the id of each sample that the contender got right. */
  Map<String, Double> of(Contender contender, Sample.Source source) {
    return measured.computeIfAbsent(new Key(contender, source), this::measure);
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
                    .jvmArgs(
                        "-Xms3g",
                        "-Xmx3g",
                        "-XX:+UseParallelGC",
                        "-XX:-DontCompileHugeMethods",
                        "-Dslf4j.internal.verbosity=ERROR")
                    .warmupIterations(2)
                    .warmupTime(TimeValue.seconds(seconds))
                    .measurementIterations(1)
                    .measurementTime(TimeValue.seconds(seconds))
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
