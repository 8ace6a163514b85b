package dev.tenon.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.runner.IterationType;

/**
 * One contender on every sample in turn, so that no call site is warm for one schema alone. A
 * geometric mean needs each schema's own time, so the round clocks each one, and leaves the medians
 * of the measured rounds in a file.
 */
@State(Scope.Benchmark)
public class Rounds {
  /** A batch covers about this much text, which makes the clock's own cost negligible. */
  private static final int BATCH_BYTES = 2000;

  private record Timed(String id, Job job, int repeats, List<Long> nanos) {}

  @Param("TENON")
  public String contender = "";

  @Param("VALID_TOOL_CALLS")
  public String source = "";

  @Param("")
  public String data = "";

  @Param("")
  public String results = "";

  private final List<Timed> timed = new ArrayList<>();

  @Setup(Level.Trial)
  public void prepare() throws IOException {
    for (Sample sample : Sample.Source.valueOf(source).read(Path.of(data))) {
      Job job = agreeing(sample);
      if (job != null) {
        int bytes = job.inputs().stream().mapToInt(json -> json.length).sum();
        timed.add(
            new Timed(
                sample.id(),
                job,
                Math.max(1, Math.min(20, BATCH_BYTES / bytes)),
                new ArrayList<>()));
      }
    }
  }

  /** A peer is left out where it cannot load the schema or is wrong. Tenon fails the run. */
  private @Nullable Job agreeing(Sample sample) {
    Contender who = Contender.valueOf(contender);
    try {
      Job job = who.prepare(sample);
      if (!job.inputs().stream().allMatch(json -> job.work().test(json) == sample.valid())) {
        throw new IllegalStateException("the verdict is not the document's label");
      }
      return job;
    } catch (RuntimeException | StackOverflowError e) {
      if (who.isTenon()) {
        throw new IllegalStateException("Tenon fails on " + sample.id(), e);
      }
      return null;
    }
  }

  @Benchmark
  public void round(Blackhole verdicts) {
    for (Timed each : timed) {
      long start = System.nanoTime();
      for (int repeat = 0; repeat < each.repeats; repeat++) {
        for (byte[] json : each.job.inputs()) {
          verdicts.consume(each.job.work().test(json));
        }
      }
      each.nanos.add(System.nanoTime() - start);
    }
  }

  @TearDown(Level.Iteration)
  public void forgetWarmUp(IterationParams iteration) {
    if (iteration.getType() == IterationType.WARMUP) {
      timed.forEach(each -> each.nanos.clear());
    }
  }

  @TearDown(Level.Trial)
  public void save() throws IOException {
    List<String> lines = new ArrayList<>();
    for (Timed each : timed) {
      Collections.sort(each.nanos);
      lines.add(
          each.id
              + "\t"
              + (double) each.nanos.get(each.nanos.size() / 2)
                  / each.repeats
                  / each.job.inputs().size());
    }
    Files.write(Path.of(results), lines);
  }
}
