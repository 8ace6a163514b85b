package dev.tenon.it.server;

import static dev.tenon.it.server.LoopbackUpstream.events;
import static dev.tenon.it.server.LoopbackUpstream.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The gateway's HTTP, on a heap of 256 MB. What the protocols say is tested beside them. */
class GatewayIT {
  private static final String KEY = "key-from-the-settings";
  private static final String MARKER = "a-planted-marker";
  private static final String CHAT = "/v1/chat/completions";
  private static final String TOOLS =
      "'tools':[{'type':'function','function':{'name':'find','parameters':{'type':'object',"
          + "'properties':{'q':{'type':'string'},'n':{'type':'integer','maximum':5}},'required':['q']}}}]";
  private static final String FINISH =
      "{'choices':[{'index':0,'delta':{},'finish_reason':'tool_calls'}]}";

  @TempDir static Path home;
  private static LoopbackUpstream upstream;
  private static Node node;

  @BeforeAll
  static void start() throws Exception {
    upstream = new LoopbackUpstream();
    Map<String, String> settings = new HashMap<>();
    for (String name : List.of("PLAIN", "KEYED", "IMPATIENT", "REGISTERED", "COUNTED", "ABSENT")) {
      settings.put("TENON_UPSTREAM_" + name + "_URL", upstream.url() + "/base/");
      settings.put("TENON_UPSTREAM_" + name + "_PROFILE", "openai-strict");
    }
    settings.put("TENON_UPSTREAM_KEYED_KEY", KEY);
    settings.put("TENON_UPSTREAM_KEYED_PROFILE", "anthropic-strict");
    settings.put("TENON_UPSTREAM_IMPATIENT_TIMEOUT", "2");
    settings.put("TENON_UPSTREAM_REGISTERED_REGISTRY", "true");
    try (LoopbackUpstream stopped = new LoopbackUpstream()) {
      settings.put("TENON_UPSTREAM_ABSENT_URL", stopped.url());
    }
    node = new Node(home, settings);
    node.started();
  }

  @AfterAll
  static void stop() throws Exception {
    try {
      assertEquals(List.of(), node.filesThatHold(List.of(KEY, MARKER)));
      assertFalse(
          node.log().matches("(?s).*(out of memory|OutOfMemory|failed unexpectedly).*"),
          node.log());
    } finally {
      node.close();
      upstream.close();
    }
  }

  @Test
  void anotherPathPassesUnchangedBothWays() throws Exception {
    upstream.follows(
        (exchange, earlier) -> {
          exchange.getResponseHeaders().add("x-request-id", "7");
          exchange.getResponseHeaders().add("Set-Cookie", "session=1");
          json(exchange, 401, "{ 'error': 1.50 }");
        });
    for (int time = 0; time < 2; time++) {
      HttpResponse<String> answer =
          send(
              node.at("/gateway/plain/v1/files?a=b%20c&key=mine")
                  .headers(
                      "Authorization",
                      "Bearer mine",
                      "openai-beta",
                      "x",
                      "X-Original-URL",
                      "/other",
                      "Tenon-Host-Values",
                      "{}")
                  .PUT(BodyPublishers.ofString("no JSON")));
      assertEquals("401 { \"error\": 1.50 }", answer.statusCode() + " " + answer.body());
      assertEquals(List.of("7"), answer.headers().allValues("x-request-id"));
      assertEquals(List.of(), answer.headers().allValues("Set-Cookie"));
    }
    LoopbackUpstream.Arrival sent = upstream.arrived.get(1);
    assertEquals(
        "PUT /base/v1/files?a=b%20c&key=mine no JSON",
        sent.method() + " " + sent.url() + " " + sent.body());
    assertEquals(
        List.of("Bearer mine", "x"),
        Stream.of("Authorization", "openai-beta").map(sent.headers()::getFirst).toList());
    Stream.of("Cookie", "X-Original-URL", "Tenon-Host-Values")
        .forEach(name -> assertNull(sent.headers().get(name), name));
  }

  @Test
  void aKeyFromTheSettingsTakesThePlaceOfTheClients() throws Exception {
    upstream.follows((exchange, earlier) -> json(exchange, 200, "{}"));
    send(
        node.at("/gateway/keyed/v1/models?key=mine&limit=1")
            .headers("Authorization", "Bearer mine", "x-api-key", "mine"));
    LoopbackUpstream.Arrival sent = upstream.arrived.get(0);
    assertEquals("/base/v1/models?limit=1", sent.url());
    assertEquals(List.of(KEY), sent.headers().get("x-api-key"));
    assertNull(sent.headers().get("Authorization"));
  }

  @Test
  void nothingLeadsAwayFromTheUpstreamsUrl() throws Exception {
    upstream.follows(
        (exchange, earlier) -> {
          exchange.getResponseHeaders().add("Location", upstream.url() + "/elsewhere");
          json(exchange, 307, "{}");
        });
    for (String path :
        List.of(
            "plain/a/../../x",
            "plain/%2e%2e/x",
            "plain/%252e%252E/x",
            "plain/..;/x",
            "plain/a/..%5cx",
            "plain@a/x",
            "other/x",
            "")) {
      int status = send(node.at("/gateway/" + path)).statusCode();
      assertTrue(status == 400 || status == 404, path + ": " + status);
    }
    assertEquals(
        403,
        send(node.at("/gateway/plain/x").header("Origin", "https://page.example")).statusCode());
    assertTrue(
        send(node.at("/gateway/keyed/x").method("TRACE", BodyPublishers.noBody())).statusCode()
            >= 400);
    assertEquals(List.of(), upstream.arrived);

    HttpResponse<String> answer = send(node.at("/gateway/plain//x"));
    assertEquals(502, answer.statusCode());
    assertEquals(List.of(), answer.headers().allValues("Location"));
    assertEquals(
        List.of("/base//x"), upstream.arrived.stream().map(LoopbackUpstream.Arrival::url).toList());
  }

  @Test
  void onlyTheGatewayTakesAnEncodedSlash() throws Exception {
    upstream.follows((exchange, earlier) -> json(exchange, 200, "{}"));
    assertEquals(200, send(node.at("/gateway/plain/v1/models/org%2Fmodel")).statusCode());
    assertEquals("/base/v1/models/org%2Fmodel", upstream.arrived.get(0).url());
    for (String path :
        List.of(
            "/api/v1%2Fprofiles",
            "/api/v1/contracts/a%2Eb",
            "/gateway/plain/..%2F..%2Fapi/v1/profiles",
            "/gateway/plain/a%2F..%2Fb")) {
      assertEquals(400, send(node.at(path)).statusCode(), path);
    }
    assertEquals(1, upstream.arrived.size());
  }

  @Test
  void aRequestThatMeetsAClosedPooledConnectionIsSentAgain() throws Exception {
    upstream.follows(
        (exchange, earlier) -> {
          if (earlier == 1) {
            throw new IOException();
          }
          json(exchange, 200, whole(earlier == 0 ? "9" : "1"));
        });
    HttpResponse<String> answer = send(chat("plain", ""));
    assertEquals(200, answer.statusCode(), answer.body());
    assertEquals(List.of("2"), answer.headers().allValues("Tenon-Attempts"));
    assertEquals(upstream.arrived.get(1).body(), upstream.arrived.get(2).body());

    upstream.follows(
        (exchange, earlier) -> {
          throw new IOException();
        });
    assertEquals(502, send(chat("plain", "")).statusCode());
    assertTrue(upstream.arrived.size() <= 3);
  }

  /** This path has no keep-alive, which would push out what was held. */
  @Test
  void theFirstThingThatAStreamSendsIsNotHeld() throws Exception {
    CompletableFuture<HttpExchange> open = new CompletableFuture<>();
    upstream.follows(
        (exchange, earlier) -> {
          events(exchange);
          open.complete(exchange);
        });
    HttpRequest request = node.at("/gateway/plain/v1/logs").timeout(Duration.ofMinutes(1)).build();
    try (InputStream stream = Node.CLIENT.send(request, BodyHandlers.ofInputStream()).body()) {
      events(open.get(), "{}");
      assertEquals('d', stream.read());
      open.get().close();
    }
  }

  @Test
  void noKeepAliveSplitsAnEventOfAStoredStream() throws Exception {
    CompletableFuture<HttpExchange> open = new CompletableFuture<>();
    upstream.follows(
        (exchange, earlier) -> {
          events(exchange);
          exchange.getResponseBody().write("data: {".getBytes(UTF_8));
          events(exchange);
          open.complete(exchange);
        });
    HttpRequest request = node.at("/gateway/plain/v1/responses/r?stream=true").build();
    try (InputStream stream = Node.CLIENT.send(request, BodyHandlers.ofInputStream()).body()) {
      assertEquals(':', stream.read());
      open.get().getResponseBody().write("}\n\n".getBytes(UTF_8));
      open.get().close();
      assertTrue(new String(stream.readAllBytes(), UTF_8).contains("\ndata: {}\n\n"));
    }
  }

  @Test
  void attemptsRepairsAndRejectionsAreCounted() throws Exception {
    upstream.follows(
        (exchange, earlier) -> json(exchange, 200, whole(earlier == 0 ? "9" : "\\'4\\'")));
    HttpResponse<String> answer = send(chat("counted", "").header("Idempotency-Key", "once"));
    assertTrue(answer.body().contains("\\\"n\\\":4}"), answer.body());
    assertEquals(List.of("2"), answer.headers().allValues("Tenon-Attempts"));
    assertEquals(
        2,
        upstream.arrived.stream()
            .map(each -> each.headers().getFirst("Idempotency-Key"))
            .distinct()
            .count());

    upstream.follows((exchange, earlier) -> json(exchange, 200, whole("9")));
    answer = send(chat("counted", ""));
    assertEquals(422, answer.statusCode());
    assertTrue(
        answer.body().contains("/n must be at most 5") && !answer.body().contains(MARKER),
        answer.body());
    Node.await(() -> metric("open", "counted") == 0);
    assertEquals(
        List.of(5, 1, 4),
        List.of(
            metric("attempts_total", "counted"),
            metric("repairs_total", "counted"),
            metric("rejections_total", "counted")));
  }

  @Test
  void aRegisteredContractStandsInWithItsRulesAndHostValues() throws Exception {
    String contract =
        "{'hostFilled':['/user'],'rules':[{'id':'few','type':'cel','expression':'self.n < 3'}],'schema':{'type':'object',"
            + "'properties':{'q':{'type':'string'},'n':{'type':'integer'},'user':{'type':'string'}},'required':['q','n','user']}}";
    assertEquals(201, node.call("PUT", "contracts/find/versions/1", contract).statusCode());
    upstream.follows((exchange, earlier) -> json(exchange, 200, whole(earlier == 0 ? "4" : "2")));
    assertEquals(400, send(chat("registered", "")).statusCode());
    HttpResponse<String> answer =
        send(chat("registered", "").header("Tenon-Host-Values", "{\"/user\":\"u7\",\"/other\":1}"));
    assertTrue(answer.body().contains("\\\"n\\\":2,\\\"user\\\":\\\"u7\\\""), answer.body());
    assertEquals(2, upstream.arrived.size());
    assertFalse(upstream.arrived.get(1).body().contains("u7"));
  }

  @Test
  void anUpstreamThatIsAbsentOrSilentGivesAnErrorAndLeavesTenonReady() throws Exception {
    assertEquals(502, send(chat("absent", "")).statusCode());
    assertEquals(200, node.status("/health/ready"));
    upstream.follows((exchange, earlier) -> {});
    assertEquals(504, send(chat("impatient", "")).statusCode());

    upstream.follows((exchange, earlier) -> events(exchange, text("Hello"), call("1")));
    String stream = send(chat("impatient", "")).body();
    assertTrue(
        stream.matches("(?s).*Hello.*: keep-alive\\n\\n.*upstream_timeout.*")
            && !stream.contains(MARKER),
        stream);
  }

  @Test
  void aStreamThatBreaksOffEndsInAnError() throws Exception {
    upstream.follows(
        (exchange, earlier) -> {
          events(exchange, text("Hello"), call("1"));
          throw new IOException();
        });
    String stream = send(chat("plain", "")).body();
    assertTrue(stream.matches("(?s).*Hello.*broke off.*") && !stream.contains(MARKER), stream);
    assertTrue(send(node.at("/gateway/plain/v1/completions")).body().contains("broke off"));
  }

  @Test
  void answersThatBreakOffDoNotHarmOthers() throws Exception {
    upstream.follows(
        (exchange, earlier) -> {
          if (exchange.getRequestURI().getQuery() != null) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write('{');
            exchange.getResponseBody().flush();
            throw new IOException();
          }
          for (String event : List.of(text("Hello"), text("again"), call("1"), FINISH, "[DONE]")) {
            events(exchange, event);
          }
          exchange.close();
        });
    HttpRequest good = chat("plain", "").build();
    HttpRequest broken =
        chat("plain", "").uri(node.at("/gateway/plain" + CHAT + "?broken").build().uri()).build();
    for (int round = 0; round < 10; round++) {
      List<CompletableFuture<HttpResponse<String>>> answers =
          IntStream.range(0, 64)
              .mapToObj(
                  index ->
                      Node.CLIENT.sendAsync(
                          index % 2 == 0 ? good : broken, BodyHandlers.ofString()))
              .toList();
      for (int index = 0; index < answers.size(); index++) {
        String body = answers.get(index).get(20, TimeUnit.SECONDS).body();
        assertTrue(
            body.matches(
                index % 2 == 0 ? "(?s).*Hello.*again.*" + MARKER + ".*DONE.*" : ".*broke off.*"),
            body);
      }
    }
  }

  @Test
  void aStreamEndsWithTheErrorOfItsSecondAttempt() throws Exception {
    upstream.follows(
        (exchange, earlier) -> {
          if (earlier == 0) {
            events(exchange, call("9"), FINISH, "[DONE]");
            exchange.close();
          } else {
            json(exchange, 429, "{'error':{'message':'Slow down'}}");
          }
        });
    String stream = send(chat("plain", "")).body();
    assertTrue(stream.endsWith("data: {\"error\":{\"message\":\"Slow down\"}}\n\n"), stream);
  }

  @Test
  void aWholeStreamIsDeliveredThoughTheUpstreamNeverClosesIt() throws Exception {
    upstream.follows((exchange, earlier) -> events(exchange, call("1"), FINISH, "[DONE]"));
    String stream = send(chat("plain", "")).body();
    assertTrue(stream.contains(MARKER) && stream.endsWith("[DONE]\n\n"), stream);
  }

  @Test
  void aClientThatLeavesCancelsTheUpstreamsRequest() throws Exception {
    CompletableFuture<HttpExchange> open = new CompletableFuture<>();
    upstream.follows(
        (exchange, earlier) -> {
          events(exchange, text("Hello"));
          open.complete(exchange);
        });
    try (InputStream stream =
        Node.CLIENT.send(chat("plain", "").build(), BodyHandlers.ofInputStream()).body()) {
      assertTrue(stream.read() > 0);
    }
    Node.await(() -> metric("open", "plain") == 0);
    Node.await(
        () -> {
          try {
            events(open.get(), text("more"));
            return false;
          } catch (IOException closed) {
            return true;
          }
        });
  }

  @Test
  void aRequestMayHaveSixtyFourMebibytes() throws Exception {
    upstream.follows((exchange, earlier) -> json(exchange, 200, whole(earlier == 0 ? "9" : "1")));
    String image = "A".repeat(60 << 20);
    assertEquals(200, send(chat("plain", image)).statusCode());
    assertTrue(upstream.arrived.get(1).body().contains(image));
    upstream.arrived.clear();
    assertEquals(413, send(chat("plain", "A".repeat(64 << 20))).statusCode());
  }

  @Test
  @Tag("slow")
  void twoThousandOpenStreamsHoldNoThreads() throws Exception {
    int count = 2000;
    Queue<HttpExchange> open = new ConcurrentLinkedQueue<>();
    upstream.follows(
        (exchange, earlier) -> {
          if (exchange.getRequestURI().getQuery() == null) {
            json(exchange, 200, whole("1"));
          } else {
            events(exchange, text("Hello"));
            open.add(exchange);
          }
        });
    List<CompletableFuture<HttpResponse<String>>> streams = new ArrayList<>();
    while (streams.size() < count) {
      HttpRequest request =
          chat("plain", "x".repeat(20_000))
              .uri(node.at("/gateway/plain" + CHAT + "?" + streams.size()).build().uri())
              .build();
      streams.add(Node.CLIENT.sendAsync(request, BodyHandlers.ofString()));
      if (streams.size() % 100 == 0) {
        Node.await(
            () -> open.size() == streams.size() || streams.stream().anyMatch(Future::isDone));
      }
    }
    assertEquals(count, metric("open", "plain"));
    assertEquals(200, send(chat("plain", "")).statusCode());
    assertEquals(
        200,
        node.call("POST", "validate", "{'contract':{'type':'null'},'instance':null}").statusCode());
    for (HttpExchange exchange : open) {
      events(
          exchange,
          text("for " + exchange.getRequestURI().getQuery() + "."),
          call("1"),
          FINISH,
          "[DONE]");
      exchange.close();
    }
    for (int index = 0; index < count; index++) {
      String stream = streams.get(index).get().body();
      assertTrue(
          stream.contains("for " + index + ".")
              && stream.contains(MARKER)
              && stream.endsWith("[DONE]\n\n"),
          stream);
    }
  }

  private static int metric(String name, String of) throws Exception {
    Matcher line =
        Pattern.compile("tenon_gateway_" + name + "\\{.*upstream=\"" + of + "\".*} (\\d+)")
            .matcher(send(node.at("/metrics")).body());
    assertTrue(line.find(), name);
    return Integer.parseInt(line.group(1));
  }

  private static HttpRequest.Builder chat(String name, String prompt) {
    String body =
        "{'model':'m',"
            + TOOLS
            + ",'messages':[{'role':'user','content':'"
            + MARKER
            + prompt
            + "'}]}";
    return node.at("/gateway/" + name + CHAT)
        .header("Content-Type", "application/json")
        .POST(BodyPublishers.ofString(body.replace('\'', '"')));
  }

  private static String calls(String n) {
    return "'tool_calls':[{'index':0,'id':'c','type':'function','function':{'name':'find','arguments':'{\\'q\\':\\'"
        + MARKER
        + "\\',\\'n\\':"
        + n
        + "}'}}]";
  }

  private static String whole(String n) {
    return "{'choices':[{'finish_reason':'tool_calls','message':{'role':'assistant',"
        + calls(n)
        + "}}]}";
  }

  private static String call(String n) {
    return "{'choices':[{'index':0,'delta':{" + calls(n) + "}}]}";
  }

  private static String text(String text) {
    return "{'choices':[{'index':0,'delta':{'content':'" + text + "'}}]}";
  }

  private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    return Node.CLIENT.send(request.build(), BodyHandlers.ofString());
  }
}
