package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.benchmarks.Sample.Source;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Mixed {@link Traffic} from many connections, on a small heap. */
final class LoadRow implements Row {
  private static final int CONNECTIONS = 64;
  static final int PHASES = 10;

  /** By the end of this phase the caches are full. From then on the heap may gain so much. */
  private static final int SETTLED = 4;

  static final int MOST_GROWTH_MIB = 5;
  private static final Pattern USED = Pattern.compile("total \\d+K, used (\\d+)K");

  private final Duration duration;
  private final String marker = "marker" + UUID.randomUUID().toString().replace("-", "");
  private final Map<String, Integer> right = new ConcurrentSkipListMap<>();
  private final Map<String, Integer> wrong = new ConcurrentSkipListMap<>();

  LoadRow(Duration duration) {
    this.duration = duration;
  }

  @Override
  public String name() {
    return "load";
  }

  @Override
  public boolean run(Timings timings) throws IOException {
    System.out.printf(
        "%nMixed load for %d s from %d connections, on a heap of 256 MB%n",
        duration.toSeconds(), CONNECTIONS);
    try (Server server = Server.start("256m", Map.of())) {
      List<Sample> samples = new ArrayList<>(Source.VALID_TOOL_CALLS.read(timings.data()));
      samples.addAll(Source.INVALID_TOOL_CALLS.read(timings.data()));
      Random seeds = new Random(1);
      Traffic traffic = new Traffic(samples, marker, seeds);
      traffic.register(server);
      List<Long> heap = new ArrayList<>();
      for (int phase = 0; phase < PHASES; phase++) {
        press(server, traffic, seeds);
        heap.add(liveMebibytes(server));
      }
      long growth = growth(heap);
      List<String> traces = traces(server, marker, "tenon_verdicts_total");
      right.forEach((kind, count) -> System.out.printf("  %-48s %,9d%n", kind, count));
      wrong.forEach((what, count) -> System.out.printf("  WRONG %,d times: %s%n", count, what));
      traces.forEach(trace -> System.out.println("  FOUND " + trace));
      System.out.println("  MiB in use after a collection, by phase: " + heap);
      boolean holds = wrong.isEmpty() && traces.isEmpty() && growth <= MOST_GROWTH_MIB;
      System.out.printf(
          "    target no wrong answer, no marker and at most %d MiB of growth after phase %d:"
              + " %s (%d wrong, %d found, %+d MiB)%n",
          MOST_GROWTH_MIB,
          SETTLED,
          Row.verdict(holds),
          wrong.values().stream().mapToInt(Integer::intValue).sum(),
          traces.size(),
          growth);
      return holds;
    }
  }

  private void press(Server server, Traffic traffic, Random seeds) {
    Instant end = Instant.now().plus(duration.dividedBy(PHASES));
    List<CompletableFuture<?>> connections = new ArrayList<>();
    for (int count = 0; count < CONNECTIONS; count++) {
      Random random = new Random(seeds.nextLong());
      Runnable calls =
          () -> {
            while (Instant.now().isBefore(end)) {
              send(server, traffic.nextKind(random), random);
            }
          };
      connections.add(CompletableFuture.runAsync(calls, work -> new Thread(work).start()));
    }
    connections.forEach(CompletableFuture::join);
  }

  private void send(Server server, Traffic.Kind kind, Random random) {
    Traffic.Call call = kind.make().apply(random);
    byte[] bytes = call.body().getBytes(UTF_8);
    BodyPublisher body =
        random.nextInt(4) == 0
            // It has no length, so it goes in chunks.
            ? BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(bytes))
            : BodyPublishers.ofByteArray(bytes);
    HttpResponse<String> answer;
    try {
      answer =
          server.call(
              "POST", "/api/v1/" + call.path(), "application/json", body, BodyHandlers.ofString());
    } catch (UncheckedIOException e) {
      // The server does not read an oversized body to its end, so its sender may not hear why.
      count(call.status() == 413 ? right : wrong, kind.name() + ", cut off");
      return;
    }
    if (answer.statusCode() == call.status() && call.isRight().test(answer.body())) {
      count(right, kind.name());
    } else if (kind.large()
        && answer.statusCode() == 503
        && answer.headers().firstValue("Retry-After").isPresent()) {
      count(right, kind.name() + ", told to try again");
    } else {
      String start = answer.body().substring(0, Math.min(150, answer.body().length()));
      count(wrong, kind.name() + " got " + answer.statusCode() + " " + start);
    }
  }

  private static void count(Map<String, Integer> counts, String what) {
    counts.merge(what, 1, Integer::sum);
  }

  static long growth(List<Long> byPhase) {
    return Collections.max(byPhase.subList(SETTLED, PHASES)) - byPhase.get(SETTLED - 1);
  }

  static long liveMebibytes(Server server) {
    String process = Long.toString(server.pid());
    String unused = Wrk.run(Server.tool("jcmd"), process, "GC.run");
    // One figure for each of the collector's generations.
    return USED.matcher(Wrk.run(Server.tool("jcmd"), process, "GC.heap_info"))
            .results()
            .mapToLong(used -> Long.parseLong(used.group(1)))
            .reduce(Long::sum)
            .orElseThrow()
        >> 10;
  }

  /** The marker in the metrics or in any of the server's files, and any lack of memory. */
  static List<String> traces(Server server, String marker, String expectedMetric)
      throws IOException {
    List<String> found = new ArrayList<>();
    String metrics = server.call("GET", "/metrics", new byte[0]).body();
    if (!metrics.contains(expectedMetric)) {
      throw new IOException("the metrics could not be read");
    }
    if (metrics.contains(marker)) {
      found.add("the marker in the metrics");
    }
    try (Stream<Path> files = Files.walk(server.folder())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String text = Files.readString(file, ISO_8859_1);
        if (text.contains(marker)) {
          found.add("the marker in " + file.getFileName());
        }
        if (file.toString().endsWith(".log") && text.matches("(?is).*out ?of ?memory.*")) {
          found.add("a lack of memory in " + file.getFileName());
        }
      }
    }
    return found;
  }
}
