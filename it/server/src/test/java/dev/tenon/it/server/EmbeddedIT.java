package dev.tenon.it.server;

import static dev.tenon.it.server.Server.json;
import static dev.tenon.it.server.Server.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real process with no settings at all, so with SQLite in its user's home. */
class EmbeddedIT {
  private static final String NDJSON = "application/x-ndjson";

  @TempDir static Path home;
  private static Node node;

  @BeforeAll
  static void start() throws Exception {
    node = new Node(home, Map.of());
    node.started();
    assertEquals(
        201,
        node.call(
                "PUT",
                "contracts/bulk/versions/1",
                "{'type':'object','properties':{'ms':{'type':'integer'}}}")
            .statusCode());
    String second =
        "{'schema':{'properties':{'millis':{'type':'integer'}}},'migration':[{'op':'move','from':'/ms','path':'/millis'}]}";
    assertEquals(201, node.call("PUT", "contracts/bulk/versions/2", second).statusCode());
  }

  @AfterAll
  static void stop() {
    node.close();
  }

  @Test
  void theRegistrysCallsInTurn() throws Exception {
    for (JsonValue each :
        json(Files.readString(Path.of("src/test/resources/cases/registry.json"))).asJsonArray()) {
      JsonObject step = each.asJsonObject();
      String[] call = step.getString("call").split(" ", 2);
      BodyPublisher body =
          step.containsKey("request")
              ? BodyPublishers.ofString(step.get("request").toString())
              : BodyPublishers.noBody();
      RestIT.check(
          step.getString("title"), node.call(call[0], call[1], "application/json", body), step);
    }
    assertEquals(200, node.status("/health/ready"));
    assertFalse(node.log().contains(Server.SECRET));
  }

  @Test
  void anAnswerOfGetCanBeSentBack() throws Exception {
    String version = node.get("contracts/bulk/versions/2").toString();
    assertTrue(node.call("PUT", "contracts/bulk/versions/2", version).body().contains("unchanged"));
    assertEquals(
        200,
        node.call("POST", "validate", "{'instance':{},'contract':" + version + "}").statusCode());
  }

  @Test
  void aBodyOfNoDefiniteTypeIsJson() throws Exception {
    for (String call : List.of("validate", "migrate?from=1")) {
      String path = "contracts/bulk/versions/2/" + call;
      String expected = node.call("POST", path, "{}").body();
      BodyPublisher body = BodyPublishers.ofString("{\n}");
      assertEquals(expected, Server.send(node.to(path).POST(body)).body());
      assertEquals(expected, node.call("POST", path, "*/*", body).body());
      assertEquals(expected, node.call("POST", path, "application/*", body).body());
    }
  }

  @Test
  void anExportIsImportedAgain() throws Exception {
    byte[] zip = Node.CLIENT.send(node.to("export").build(), BodyHandlers.ofByteArray()).body();
    assertEquals(
        "{\"versions\":0,\"entries\":0,\"ids\":0}",
        node.call("POST", "import", "application/zip", BodyPublishers.ofByteArray(zip)).body());
    problem(
        400,
        "invalid_request",
        node.call(
            "POST",
            "import",
            "application/zip",
            BodyPublishers.ofByteArray(zip, 0, zip.length / 2)));
  }

  @Test
  void everyLineOfAStreamGetsOneAnswer() throws Exception {
    String lines =
        "\uFEFF{\"ms\":1}\r\n\r\n{SECRET\n\""
            + "x".repeat(9 << 20)
            + "\"\n{\"ms\":\"SECRET\"}\n{}\n\n";
    for (String call :
        List.of("1/validate", "latest/migrate?from=1", "2/migrate?from=1&instancesOnly")) {
      String answer =
          node.call(
                  "POST", "contracts/bulk/versions/" + call, NDJSON, BodyPublishers.ofString(lines))
              .body();
      assertEquals(
          List.of(
              "1 fine false",
              "3 invalid_json false",
              "4 limit_exceeded false",
              "5 schema_validation false",
              "6 fine true"),
          answer
              .lines()
              .map(line -> json(line).asJsonObject())
              .map(
                  line ->
                      line.getInt("line")
                          + " "
                          + line.getString("code", "fine")
                          + " "
                          + line.getBoolean("last", false))
              .toList());
      assertFalse(answer.contains(Server.SECRET));
    }
    problem(
        404,
        "unknown_profile",
        node.call(
            "POST",
            "contracts/bulk/versions/1/validate?profile=none",
            NDJSON,
            BodyPublishers.ofString(lines)));
    problem(
        400, "invalid_json", node.call("POST", "contracts/bulk/versions/1/validate", "{SECRET"));
  }

  @Test
  void aWrapperPassesThroughEveryWayToMigrate() throws Exception {
    String row = "{\"id\":1e3,\"doc\":{\"ms\":1},\"at\":-0.0}";
    String migrated = "\"instance\":" + row.replace("ms", "millis");
    String call = "contracts/bulk/versions/2/migrate?from=1&pointer=/doc";
    String rows = row + "\n{\"id\":\"SECRET\"}\n" + row;
    List<String> lines =
        node.call("POST", call + "&instancesOnly", NDJSON, BodyPublishers.ofString(rows))
            .body()
            .lines()
            .toList();
    assertEquals("{\"line\":1,\"status\":\"accepted\"," + migrated + "}", lines.get(0));
    assertEquals("/doc", json(lines.get(1)).asJsonObject().getString("pointer"));
    assertFalse(lines.get(1).contains(Server.SECRET));
    assertEquals(
        "{\"line\":3,\"status\":\"accepted\"," + migrated + ",\"last\":true}", lines.get(2));
    String inline = "\uFEFF{'contract':'bulk','from':1,'pointer':'/doc','instance':" + row + "}";
    for (var answer : List.of(node.call("POST", call, row), node.call("POST", "migrate", inline))) {
      assertTrue(answer.body().contains(migrated), answer.body());
      assertTrue(answer.body().contains("\"path\":\"/doc/ms\""), answer.body());
    }
    problem(400, "invalid_request", node.call("POST", call.replace("/doc", "doc"), row));
  }

  /** The records, and the answers too, are larger than the server's heap. */
  @Test
  @Tag("slow")
  void aMillionRecordsAreMigratedForAClientThatSendsBeforeItReads() throws Exception {
    int count = Integer.getInteger("it.records", 1_000_000);
    String note = "n".repeat(280);
    Iterable<byte[]> records =
        () ->
            IntStream.rangeClosed(1, count)
                .mapToObj(n -> ("{\"ms\":" + n + ",\"note\":\"" + note + "\"}\n").getBytes(UTF_8))
                .iterator();
    HttpRequest request =
        node.to("contracts/bulk/versions/latest/migrate?from=1")
            .header("Content-Type", NDJSON)
            .POST(BodyPublishers.ofByteArrays(records))
            .build();
    try (BufferedReader answers =
        new BufferedReader(
            new InputStreamReader(
                Node.CLIENT.send(request, BodyHandlers.ofInputStream()).body(), UTF_8))) {
      for (int n = 1; n <= count; n++) {
        String answer = answers.readLine();
        assertTrue(
            answer.startsWith(
                "{\"line\":" + n + ",\"status\":\"migrated\",\"instance\":{\"millis\":" + n + ","),
            answer);
        assertEquals(n == count, answer.endsWith("\"last\":true}"));
      }
      assertNull(answers.readLine());
    }
    try (Stream<Path> left = Files.list(node.folder.resolve("tmp"))) {
      assertEquals(List.of(), left.filter(file -> file.toString().endsWith(".spool")).toList());
    }
  }

  @Test
  @Tag("slow")
  void aSecondServerOfTheSameUserSaysWhyItCannotStart() throws Exception {
    try (Node second = new Node(home, Map.of())) {
      assertFalse(second.starts());
      String message =
          "Tenon cannot start: the registry in "
              + home.resolve(".tenon")
              + " is locked by another Tenon server";
      assertTrue(second.log().contains(message), second.log());
    }
  }

  @Test
  @Tag("slow")
  void aPortThatIsTakenIsAFailure(@TempDir Path otherHome) throws Exception {
    int port = node.at("/").build().uri().getPort();
    try (Node second = new Node(otherHome, Map.of("TENON_PORT", "" + port))) {
      assertEquals(1, second.exitStatus(), second.log());
      assertTrue(second.log().contains("Tenon cannot start: port " + port), second.log());
    }
  }

  @Test
  @Tag("slow")
  void everyAcknowledgedWriteSurvivesAKill() throws Exception {
    Node doomed = node;
    AtomicInteger acknowledged = new AtomicInteger();
    ExecutorService thread = Executors.newSingleThreadExecutor();
    Future<?> writer =
        thread.submit(
            () -> {
              while (doomed
                      .call(
                          "PUT",
                          "contracts/durable/versions/" + (acknowledged.get() + 1),
                          "{'schema':true}")
                      .statusCode()
                  == 201) {
                acknowledged.incrementAndGet();
              }
              return null;
            });
    thread.shutdown();
    Node.await(() -> acknowledged.get() >= 30 || writer.isDone());
    doomed.close();
    Node.await(writer::isDone);
    node = new Node(home, Map.of());
    int latest = node.started().get("contracts/durable").getInt("latest");
    assertTrue(
        acknowledged.get() >= 30 && latest >= acknowledged.get(), latest + " of " + acknowledged);
  }
}
