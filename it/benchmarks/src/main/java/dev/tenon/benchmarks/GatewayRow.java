package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The gateway's rate against Portkey's, and a stream's with tools against one's without. */
final class GatewayRow implements Row {
  private static final String CHAT = "/v1/chat/completions";
  private static final int WARM_UP_ROUNDS = 4;
  private static final int WARM_UP_SECONDS = 4;
  private static final int ROUNDS = 5;

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** One request, posted to one process again and again. */
  private record Load(URI uri, ProcessHandle process, Wrk wrk) {
    Rate rate(int seconds) {
      Duration before = cpu();
      double rate = wrk.rate(uri, seconds);
      return new Rate(rate, cpu().minus(before).toNanos() / 1e3 / seconds / rate);
    }

    private Duration cpu() {
      return process.info().totalCpuDuration().orElseThrow();
    }
  }

  private record Rate(double perSecond, double cpuMicros) {}

  private record Pair(String title, double target, Load own, Load baseline) {}

  private record Result(String title, double target, double ratio, Rate own, Rate baseline) {
    void print() {
      System.out.printf(
          Locale.ROOT,
          "  %s%n    %.2f times: %,.0f a second (%,.0f µs of CPU each) against %,.0f (%,.0f µs)%n    target %.1f: %s%n",
          title,
          ratio,
          own.perSecond,
          own.cpuMicros,
          baseline.perSecond,
          baseline.cpuMicros,
          target,
          Row.verdict(ratio >= target));
    }
  }

  @Override
  public String name() {
    return "gateway";
  }

  @Override
  public boolean run(Timings timings) throws IOException {
    System.out.printf("%nThe gateway, with no JVM flags%n");
    // Apart, so that a narrow margin in one repeats that one alone.
    boolean callsHold = holds(number -> calls(timings.data()));
    return holds(number -> streams(timings.data())) && callsHold;
  }

  private static boolean holds(Forks.Fork<Result> fork) throws IOException {
    List<Result> results = Forks.measure(fork, each -> each.ratio / each.target);
    results.forEach(Result::print);
    return results.stream().allMatch(each -> each.ratio >= each.target);
  }

  private List<Result> calls(Path data) throws IOException {
    try (CannedUpstream upstream = new CannedUpstream();
        Portkey portkey = new Portkey(data);
        Server tenon = gatewayTo(upstream)) {
      return measure(
          List.of(
              call("One tool", 2, Chat.oneTool(), upstream, tenon, portkey),
              call(
                  "25 tools and ten earlier calls",
                  3,
                  Chat.playwright(data),
                  upstream,
                  tenon,
                  portkey)));
    }
  }

  private List<Result> streams(Path data) throws IOException {
    try (CannedUpstream upstream = new CannedUpstream();
        Server tenon = gatewayTo(upstream)) {
      return measure(List.of(stream(Chat.playwright(data), upstream, tenon)));
    }
  }

  private static Server gatewayTo(CannedUpstream upstream) throws IOException {
    return Server.start(
        Server.JAR,
        List.of(),
        Map.of(
            "TENON_UPSTREAM_UP_URL", upstream.url(), "TENON_UPSTREAM_UP_PROFILE", "openai-strict"));
  }

  private static List<Result> measure(List<Pair> pairs) {
    for (int round = 0; round < WARM_UP_ROUNDS; round++) {
      for (Pair pair : pairs) {
        for (Load load : List.of(pair.own, pair.baseline)) {
          Rate unused = load.rate(WARM_UP_SECONDS);
        }
      }
    }
    return pairs.stream()
        .map(pair -> Forks.median(Stream.generate(() -> round(pair)).limit(ROUNDS), Result::ratio))
        .toList();
  }

  private static Result round(Pair pair) {
    Rate baseline = pair.baseline.rate(1);
    Rate own = pair.own.rate(1);
    return new Result(pair.title, pair.target, own.perSecond / baseline.perSecond, own, baseline);
  }

  private Pair call(
      String title,
      double target,
      Chat chat,
      CannedUpstream upstream,
      Server tenon,
      Portkey portkey)
      throws IOException {
    upstream.answer(chat.name(), "application/json", chat.answer());
    String body = chat.request().toString();
    URI own = tenon.uri("/gateway/up/" + chat.name() + CHAT);
    Map<String, String> headers =
        new HashMap<>(Portkey.headers(upstream.url() + "/" + chat.name() + "/v1"));
    headers.put("Authorization", "Bearer key");
    require(
        Chat.arguments(text(post(own, headers, body))).equals(chat.arguments()),
        "Tenon did not decode the call");
    require(
        Chat.arguments(text(post(portkey.uri(), headers, body)))
            .equals(Chat.arguments(chat.answer())),
        "Portkey did not pass the call on");
    return new Pair(
        "%s (%,d bytes), against Portkey".formatted(title, body.getBytes(UTF_8).length),
        target,
        new Load(own, tenon.process(), wrk(own, headers, body, tenon)),
        new Load(portkey.uri(), portkey.process(), wrk(portkey.uri(), headers, body, tenon)));
  }

  private Pair stream(Chat chat, CannedUpstream upstream, Server tenon) throws IOException {
    List<String> events = Chat.events(1000);
    ObjectNode request = chat.request().put("stream", true);
    String withTools = request.toString();
    request.remove("tools");
    URI uri = tenon.uri("/gateway/up/stream" + CHAT);

    CompletableFuture<Boolean> hasFirst =
        new CompletableFuture<Boolean>().completeOnTimeout(false, 20, TimeUnit.SECONDS);
    upstream.stream(
        "stream", events.get(0), hasFirst, String.join("", events.subList(1, events.size())));
    InputStream answer = post(uri, Map.of(), withTools);
    // The other readNBytes ends with an empty read, for which this stream waits.
    byte[] start = new byte[events.get(0).length()];
    String first = new String(start, 0, answer.readNBytes(start, 0, start.length), UTF_8);
    require(hasFirst.complete(true), "the first event was held");
    require((first + text(answer)).equals(String.join("", events)), "the events were changed");

    upstream.answer("stream", "text/event-stream", String.join("", events));
    return new Pair(
        "A stream of 1,000 text events with those tools, against one without",
        0.8,
        new Load(uri, tenon.process(), wrk(uri, Map.of(), withTools, tenon)),
        new Load(uri, tenon.process(), wrk(uri, Map.of(), request.toString(), tenon)));
  }

  private static Wrk wrk(URI uri, Map<String, String> headers, String body, Server tenon)
      throws IOException {
    return new Wrk(List.of(new Wrk.Call(uri.getPath(), body)), headers, tenon.folder());
  }

  private InputStream post(URI uri, Map<String, String> headers, String body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(uri)
            .header("Content-Type", "application/json")
            .POST(BodyPublishers.ofString(body));
    headers.forEach(request::header);
    return client.sendAsync(request.build(), BodyHandlers.ofInputStream()).join().body();
  }

  private static String text(InputStream body) throws IOException {
    try (body) {
      return new String(body.readAllBytes(), UTF_8);
    }
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalStateException(otherwise);
    }
  }
}
