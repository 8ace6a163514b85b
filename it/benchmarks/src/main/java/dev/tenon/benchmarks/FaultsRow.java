package dev.tenon.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Every protocol through the gateway on a small heap, with an upstream and clients that fail. */
final class FaultsRow implements Row {
  private static final Pattern OPEN_CALL =
      Pattern.compile("(?m)^tenon_gateway_open\\{.*} (?!0\\.0$)");

  private final Duration duration;
  private final int clients;
  private final String marker = "marker" + UUID.randomUUID().toString().replace("-", "");

  /** It holds the marker, so one search finds both. */
  private final String key = "sk-" + marker;

  private final AtomicLong requests = new AtomicLong();
  private final Map<FaultScript.Kind, Integer> right = new ConcurrentSkipListMap<>();
  private final Map<String, Integer> wrong = new ConcurrentSkipListMap<>();

  FaultsRow(Duration duration, int clients) {
    this.duration = duration;
    this.clients = clients;
  }

  @Override
  public String name() {
    return "faults";
  }

  @Override
  public boolean run(Timings timings) throws IOException {
    System.out.printf(
        "%nFaults through the gateway for %d s from %d clients, on a heap of 256 MB%n",
        duration.toSeconds(), clients);
    try (FaultyUpstream upstream = new FaultyUpstream(marker, key, this::countWrong);
        Server server = Server.start("256m", settings(upstream))) {
      FaultsClient client = new FaultsClient(server, marker, key);
      List<Long> heap = new ArrayList<>();
      List<Integer> toUpstream = new ArrayList<>();
      List<Integer> others = new ArrayList<>();
      for (int phase = 0; phase < LoadRow.PHASES; phase++) {
        press(client);
        awaitEndOfCalls(server, upstream);
        heap.add(LoadRow.liveMebibytes(server));
        toUpstream.add(upstream.connections());
        others.add(sockets(server) - toUpstream.get(phase));
      }
      List<String> traces = LoadRow.traces(server, marker, "tenon_gateway_rejections_total");
      right.forEach(
          (kind, count) ->
              System.out.printf(
                  "  %-48s %,9d%n", kind.name().toLowerCase(Locale.ROOT).replace('_', ' '), count));
      wrong.forEach((what, count) -> System.out.printf("  WRONG %,d times: %s%n", count, what));
      traces.forEach(trace -> System.out.println("  FOUND " + trace));
      System.out.println("  MiB in use after a collection, by phase: " + heap);
      System.out.println("  connections to the upstream, by phase:   " + toUpstream);
      System.out.println("  the server's other sockets, by phase:    " + others);
      long growth = LoadRow.growth(heap);
      // Only idle connections are left. A call outlasts a client that leaves, so there are more
      // calls than clients.
      int mostSockets = 2 * clients;
      int sockets = Math.max(Collections.max(toUpstream), Collections.max(others));
      boolean holds =
          wrong.isEmpty()
              && right.size() == FaultScript.Kind.values().length
              && traces.isEmpty()
              && growth <= LoadRow.MOST_GROWTH_MIB
              && sockets <= mostSockets;
      System.out.printf(
          "    target no wrong answer, no marker or key, at most %d MiB of growth and %d sockets a side: %s (%d wrong, %d found, %+d MiB, %d sockets)%n",
          LoadRow.MOST_GROWTH_MIB,
          mostSockets,
          Row.verdict(holds),
          wrong.values().stream().mapToInt(Integer::intValue).sum(),
          traces.size(),
          growth,
          sockets);
      return holds;
    }
  }

  private Map<String, String> settings(FaultyUpstream upstream) {
    Map<String, String> settings = new HashMap<>();
    for (VendorApi api : VendorApi.values()) {
      for (String name : List.of(api.name(), api + FaultScript.BRIEF)) {
        String prefix = "TENON_UPSTREAM_" + name + "_";
        settings.put(prefix + "URL", upstream.url());
        settings.put(prefix + "PROFILE", api.profile);
        // For Chat Completions, the client's own key is forwarded.
        if (api != VendorApi.CHAT) {
          settings.put(prefix + "KEY", key);
        }
      }
      settings.put("TENON_UPSTREAM_" + api + FaultScript.BRIEF + "_TIMEOUT", "1");
    }
    return settings;
  }

  private void press(FaultsClient client) {
    Instant end = Instant.now().plus(duration.dividedBy(LoadRow.PHASES));
    Runnable calls =
        () -> {
          while (Instant.now().isBefore(end)) {
            long number = requests.incrementAndGet();
            send(client, FaultScript.numbered(number));
          }
        };
    Stream.generate(() -> CompletableFuture.runAsync(calls, work -> new Thread(work).start()))
        .limit(clients)
        .toList()
        .forEach(CompletableFuture::join);
  }

  private void send(FaultsClient client, FaultScript script) {
    String fault;
    try {
      fault = client.send(script);
    } catch (IOException
        | InterruptedException
        | ExecutionException
        | TimeoutException
        | RuntimeException e) {
      fault =
          (e instanceof ExecutionException ? e.getMessage() : e.getClass().getName())
              + " was thrown";
    }
    if (fault.isEmpty()) {
      right.merge(script.kind(), 1, Integer::sum);
    } else {
      countWrong(
          script.kind()
              + " in "
              + script.api()
              + (script.isStreamed() ? ", streamed: " : ": ")
              + fault);
    }
  }

  private void countWrong(String what) {
    wrong.merge(what, 1, Integer::sum);
  }

  /** The calls of clients that have left must end too. */
  private void awaitEndOfCalls(Server server, FaultyUpstream upstream) {
    Instant end = Instant.now().plusSeconds(30);
    while (!upstream.isIdle()
        || OPEN_CALL.matcher(server.call("GET", "/metrics", new byte[0]).body()).find()) {
      if (Instant.now().isAfter(end)) {
        countWrong("a call stayed open after all clients had left");
        return;
      }
      LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
    }
  }

  /** As Linux lists them. */
  private static int sockets(Server server) throws IOException {
    int sockets = 0;
    try (Stream<Path> files = Files.list(Path.of("/proc", "" + server.pid(), "fd"))) {
      for (Path file : files.toList()) {
        try {
          sockets += Files.readSymbolicLink(file).toString().startsWith("socket:") ? 1 : 0;
        } catch (NoSuchFileException closed) {
          // It no longer counts.
        }
      }
    }
    return sockets;
  }
}
