package dev.tenon.it.server;

import static dev.tenon.it.server.Server.SECRET;
import static dev.tenon.it.server.Server.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Large and slow requests on a heap of 256 MB. */
class MemoryIT {
  private static final String JSON = "application/json";
  private static final String NDJSON = "application/x-ndjson";
  private static final String BY_NAME = "contracts/any%20list/versions/1/";
  private static final String SMALL = "{\"contract\":{\"type\":\"null\"},\"instance\":null}";
  private static final String ACCEPTED = "{\"status\":\"accepted\"}";

  /** As a tree it takes about an eighth of the heap. */
  private static final String LARGE = "[" + "{\"a\":\"SECRET\"},".repeat(130_000) + "1]";

  /** It is within the limits on bytes and values, but its tree would not fit. */
  private static final String DENSE = "[" + "{\"a\":[[1]]},".repeat(240_000) + "1]";

  @TempDir static Path home;
  private static Node node;

  @BeforeAll
  static void start() throws Exception {
    node = new Node(home, Map.of("TENON_LIMIT_WAIT_SECONDS", "3"));
    node.started();
    assertEquals(
        201, node.call("PUT", "contracts/any%20list/versions/1", "{'type':'array'}").statusCode());
  }

  @AfterAll
  static void stop() {
    node.close();
  }

  @AfterEach
  void nothingWentWrong() throws Exception {
    assertEquals(ACCEPTED, node.call("POST", "validate", SMALL).body());
    assertFalse(node.log().matches("(?is).*(out ?of ?memory|unexpectedly|SECRET).*"), node.log());
  }

  @Test
  void manyLargeRequestsAtOnceAreServedInTurnOrToldToTryAgain() throws Exception {
    byte[] inline =
        ("{\"contract\":{\"type\":\"array\"},\"repair\":true,\"instance\":" + LARGE + "}")
            .getBytes(UTF_8);
    byte[] instance = LARGE.getBytes(UTF_8);
    List<CompletableFuture<HttpResponse<String>>> answers = new ArrayList<>();
    for (int round = 0; round < 6; round++) {
      answers.add(post("validate", JSON, BodyPublishers.ofByteArray(inline)));
      answers.add(post(BY_NAME + "migrate?from=1", JSON, chunked(instance)));
      answers.add(post(BY_NAME + "migrate?from=1", NDJSON, chunked(instance)));
    }
    int served = 0;
    for (CompletableFuture<HttpResponse<String>> each : answers) {
      assertEquals(ACCEPTED, node.call("POST", "validate", SMALL).body());
      if (each.get().statusCode() == 200) {
        assertTrue(each.get().body().contains("\"instance\":" + LARGE));
        served++;
      } else {
        assertToldToTryAgain(each.get());
      }
    }
    assertTrue(served > 0);
  }

  @Test
  void aRequestThatFindsNoRoomIsTurnedAwayWhileSmallOnesAreServed() throws Exception {
    BodyPublisher large = BodyPublishers.ofString(LARGE);
    // Its answer is more than a connection buffers, and it keeps its share until that is read.
    byte[] lines = (LARGE + "\n").repeat(12).getBytes(UTF_8);
    try (Socket reader = begun(BY_NAME + "migrate?from=1", NDJSON, lines.length)) {
      reader.getOutputStream().write(lines);
      assertEquals('H', reader.getInputStream().read());
      assertToldToTryAgain(post(BY_NAME + "validate", JSON, large).get());
      assertEquals(ACCEPTED, node.call("POST", BY_NAME + "validate", "[]").body());
    }
    Node.await(() -> post(BY_NAME + "validate", JSON, large).get().body().equals(ACCEPTED));
  }

  @Test
  void anImportDoesNotWaitForAStream() throws Exception {
    byte[] export = Node.CLIENT.send(node.to("export").build(), BodyHandlers.ofByteArray()).body();
    // Nobody reads their answers, so these streams stay open.
    byte[] lines = ("[\"" + "x".repeat(5000) + "\"]\n").repeat(4000).getBytes(UTF_8);
    try (Socket first = begun(BY_NAME + "migrate?from=1", NDJSON, lines.length);
        Socket second = begun(BY_NAME + "migrate?from=1", NDJSON, lines.length)) {
      for (Socket stream : List.of(first, second)) {
        stream.getOutputStream().write(lines);
        assertEquals('H', stream.getInputStream().read());
      }
      HttpResponse<String> imported =
          post("import", "application/zip", BodyPublishers.ofByteArray(export)).get();
      assertEquals(200, imported.statusCode(), imported.body());
    }
  }

  @Test
  void whatCanNeverFitIsRefused() throws Exception {
    BodyPublisher dense = BodyPublishers.ofString(DENSE);
    String detail = problem(413, "limit_exceeded", post(BY_NAME + "validate", JSON, dense).get());
    assertTrue(detail.contains("MiB of memory"), detail);
    assertTrue(post(BY_NAME + "validate", NDJSON, dense).get().body().contains("MiB of memory"));
    String schemas = "{\"contract\":{\"allOf\":[" + "{},".repeat(300_000) + "{}]}}";
    problem(413, "limit_exceeded", node.call("POST", "lint", schemas));
  }

  @Test
  void onlySoManySlowSendersAreWaitedFor() throws Exception {
    byte[] body = (SMALL + " ".repeat(200_000)).getBytes(UTF_8);
    BodyPublisher chunks = chunked(SMALL.getBytes(UTF_8));
    List<Socket> senders = new ArrayList<>();
    try {
      for (int count = 0; count < 96; count++) {
        senders.add(begun("validate", JSON, body.length));
        senders.get(count).getOutputStream().write(body, 0, 9);
      }
      senders.get(0).getOutputStream().write(body, 9, body.length - 9);
      assertTrue(answer(senders.get(0)).endsWith(ACCEPTED));
      // More come, until no place is left.
      Node.await(
          () -> {
            senders.add(begun("validate", JSON, body.length));
            return post("validate", JSON, chunks)
                .handle((sent, cut) -> cut == null && sent.statusCode() == 503)
                .get();
          });
      assertEquals(ACCEPTED, node.call("POST", "validate", SMALL).body());
    } finally {
      for (Socket sender : senders) {
        sender.close();
      }
    }
    Node.await(
        () ->
            post("validate", JSON, chunks)
                .handle((sent, cut) -> cut == null && sent.statusCode() == 200)
                .get());
  }

  @Test
  void aClientThatSendsAllBeforeItReadsHearsWhyItsRouteRefused() throws Exception {
    byte[] body = new byte[8 << 20];
    for (Map.Entry<String, String> route : Map.of("nothing", "404", "import", "415").entrySet()) {
      try (Socket socket = begun(route.getKey(), JSON, body.length)) {
        socket.getOutputStream().write(body);
        assertTrue(answer(socket).startsWith("HTTP/1.1 " + route.getValue()));
      }
    }
  }

  @Test
  void aChunkedBodyIsHeldToTheLimitToo() throws Exception {
    BodyPublisher body = chunked(new byte[(8 << 20) + 1]);
    assertTrue(
        problem(413, "limit_exceeded", post("validate", JSON, body).get()).contains("8388608"));
  }

  /** Here because this server has no tokens set up. */
  @Test
  void aBearerTokenThatNobodyAskedForIsIgnoredAndReachesNoFile() throws Exception {
    List<String> keys =
        List.of("sk-proj-a-vendors-api-key", "a-key-that-has.exactly-two-dots.in-it");
    for (String key : keys) {
      HttpResponse<String> answer =
          Node.CLIENT.send(
              node.to("profiles").header("Authorization", "Bearer " + key).build(),
              BodyHandlers.ofString());
      assertEquals(200, answer.statusCode());
    }
    assertEquals(List.of(), node.filesThatHold(keys));
  }

  /** Here because an HTTP client does not send such a URL. */
  @Test
  void aMalformedQueryIsABadRequest() throws Exception {
    String padded = "[]" + " ".repeat(200_000);
    for (String query :
        List.of("hostValues={\"/a\":\"SECRET\"}", "profile=SECRET%", "a=%zzSECRET")) {
      for (String body : List.of("[]", padded)) {
        try (Socket socket = begun(BY_NAME + "validate?" + query, JSON, body.length())) {
          socket.getOutputStream().write(body.getBytes(UTF_8));
          String answer = answer(socket);
          assertTrue(
              answer.startsWith("HTTP/1.1 400") && answer.contains("percent-encode"), answer);
          assertFalse(answer.contains(SECRET));
        }
      }
    }
  }

  private static void assertToldToTryAgain(HttpResponse<String> answer) {
    problem(503, "unavailable", answer);
    assertTrue(answer.headers().firstValue("Retry-After").isPresent());
  }

  private static BodyPublisher chunked(byte[] body) {
    return BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body));
  }

  private static CompletableFuture<HttpResponse<String>> post(
      String path, String type, BodyPublisher body) {
    return Node.CLIENT.sendAsync(
        node.to(path).header("Content-Type", type).POST(body).build(), BodyHandlers.ofString());
  }

  /** A connection on which the headers of a POST have been sent. */
  private static Socket begun(String path, String type, int length) throws IOException {
    URI server = node.at("/").build().uri();
    Socket socket = new Socket(server.getHost(), server.getPort());
    socket.setSoTimeout(300_000);
    String head =
        "POST /api/v1/%s HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n";
    socket.getOutputStream().write(head.formatted(path, type, length).getBytes(UTF_8));
    return socket;
  }

  private static String answer(Socket socket) throws IOException {
    return new String(socket.getInputStream().readAllBytes(), UTF_8);
  }
}
