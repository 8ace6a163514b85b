package dev.tenon.it.server;

import static dev.tenon.it.server.Server.problem;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

/** Two real processes on one PostgreSQL. The second reaches it through a relay. */
@EnabledIfEnvironmentVariable(
    named = "TENON_TEST_DATABASE_URL",
    matches = ".+",
    disabledReason = "set TENON_TEST_DATABASE_URL to a scratch PostgreSQL")
class ReplicasIT {
  @TempDir static Path home;
  private static String url;
  private static Relay relay;
  private static Node one;
  private static Node other;

  @BeforeAll
  static void start() throws Exception {
    String given = System.getenv("TENON_TEST_DATABASE_URL");
    String schema = "test_" + UUID.randomUUID().toString().replace("-", "");
    try (Connection connection = DriverManager.getConnection(given);
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE SCHEMA " + schema);
    }
    url = given + (given.contains("?") ? "&" : "?") + "currentSchema=" + schema;
    URI address = URI.create(url.substring("jdbc:".length()));
    relay = new Relay(address.getHost(), address.getPort() < 0 ? 5432 : address.getPort());
    one = new Node(home, Map.of("TENON_DATABASE_URL", url, "TENON_LIMIT_WAIT_SECONDS", "2"));
    other =
        new Node(
            home,
            Map.of(
                "TENON_DATABASE_URL", url.replaceFirst("//[^/]+", "//localhost:" + relay.port())));
    one.started();
    // It starts although its database is down.
    other.started();
    isDownAndRecovers();
  }

  @AfterAll
  static void stop() throws IOException {
    Stream.of(one, other).filter(Objects::nonNull).forEach(Node::close);
    relay.close();
  }

  private static void isDownAndRecovers() throws Exception {
    assertEquals(503, other.status("/health/ready"));
    assertEquals(200, other.status("/health/live"));
    HttpResponse<String> byName =
        other.call("POST", "validate", "{'contract':'cached','instance':1}");
    problem(503, "unavailable", byName);
    assertTrue(byName.headers().firstValue("Retry-After").isPresent());
    problem(503, "unavailable", other.call("PUT", "contracts/a/versions/1", "{'schema':true}"));
    assertEquals(
        200,
        other.call("POST", "validate", "{'contract':{'type':'null'},'instance':1}").statusCode());
    relay.restore();
    Node.await(() -> other.status("/health/ready") == 200);
  }

  @Test
  void anOutageFailsOnlyWhatNeedsTheDatabase() throws Exception {
    one.call("PUT", "contracts/cached/versions/1", "{'schema':true}");
    assertEquals(200, other.call("POST", "contracts/cached/versions/1/validate", "1").statusCode());
    relay.cut();
    isDownAndRecovers();
    assertEquals(200, other.call("POST", "contracts/cached/versions/1/validate", "1").statusCode());
  }

  /** The lock outlasts the wait for memory, so a call that kept its memory would cause a 503. */
  @Test
  void callsThatWaitForTheDatabaseOrTheWritersLockHoldNoMemory() throws Exception {
    // Four of these fill the pool for small requests.
    String padding = " ".repeat(3400);
    String inline = "{'contract':{'type':'null'},'instance':null}" + padding;
    one.call("PUT", "contracts/stalled/versions/1", "{'schema':true}");
    assertEquals(200, one.call("POST", "validate", inline).statusCode());
    ExecutorService threads = Executors.newCachedThreadPool();
    for (boolean writes : List.of(false, true)) {
      List<Future<HttpResponse<String>>> stalled = new ArrayList<>();
      try (Connection connection = DriverManager.getConnection(url);
          Statement statement = connection.createStatement()) {
        connection.setAutoCommit(false);
        statement.execute(
            "LOCK TABLE tenon_stamp IN " + (writes ? "" : "ACCESS ") + "EXCLUSIVE MODE");
        for (int count = 0; count < 8; count++) {
          String path = "contracts/stalled" + count + "/versions/1";
          stalled.add(
              threads.submit(
                  () ->
                      writes
                          ? one.call("PUT", path, "{'schema':true}" + padding)
                          : one.call(
                              "POST",
                              "validate",
                              "{'contract':'stalled','instance':1}" + padding)));
        }
        Node.await(
            () ->
                statement
                    .executeQuery(
                        "SELECT 1 FROM pg_locks WHERE NOT granted AND relation = 'tenon_stamp'::regclass")
                    .next());
        assertEquals(200, one.call("POST", "validate", inline).statusCode());
      }
      for (Future<HttpResponse<String>> each : stalled) {
        assertEquals(writes ? 201 : 200, each.get().statusCode(), each.get().body());
      }
    }
    threads.shutdown();
  }

  @Test
  void eachSeesTheOthersWritesAtOnce() throws Exception {
    for (int version = 1; version <= 10; version++) {
      Node writer = version % 2 == 0 ? one : other;
      Node reader = version % 2 == 0 ? other : one;
      String path = "contracts/shared/versions/" + version;
      String reference = "{'contract':{'$ref':'urn:shared:" + version + "'},'instance':1}";
      problem(422, "unresolved_reference", reader.call("POST", "validate", reference));
      assertEquals(
          201,
          writer
              .call("PUT", path, "{'$id':'urn:shared:" + version + "','maximum':" + version + "}")
              .statusCode());
      assertTrue(latestAccepts(reader, version));
      assertEquals(200, reader.call("POST", "validate", reference).statusCode());
      writer.call("PATCH", path, "{'withdrawn':true}");
      assertFalse(latestAccepts(reader, version));
      writer.call("PATCH", path, "{'withdrawn':false}");
      assertTrue(latestAccepts(reader, version));
    }
  }

  private static boolean latestAccepts(Node node, int value) throws Exception {
    return node.call("POST", "contracts/shared/versions/latest/validate", "" + value)
        .body()
        .contains("accepted");
  }

  @Test
  void racingWritersLeaveOneWinner() throws Exception {
    for (int round = 1; round <= 5; round++) {
      int winner = race("contracts/race" + round + "/versions/1", "{'maximum':RACER}");
      assertEquals(
          winner,
          other
              .get("contracts/race" + round + "/versions/1")
              .getJsonObject("schema")
              .getInt("maximum"));
      race(
          "contracts/claim" + round + "_RACER/versions/1",
          "{'$id':'urn:race:" + round + "','maximum':RACER}");
      race("contracts/first" + round + "/versions/RACER0", "{'schema':true}");
    }
  }

  /** Sends eight writes at once, half to each server, and gives the number of the one that won. */
  private static int race(String path, String contract) throws Exception {
    List<Callable<Integer>> racers = new ArrayList<>();
    for (int racer = 1; racer <= 8; racer++) {
      Node node = racer % 2 == 0 ? one : other;
      String number = Integer.toString(racer);
      racers.add(
          () ->
              node.call("PUT", path.replace("RACER", number), contract.replace("RACER", number))
                  .statusCode());
    }
    ExecutorService threads = Executors.newCachedThreadPool();
    List<Integer> statuses = new ArrayList<>();
    for (Future<Integer> status : threads.invokeAll(racers)) {
      statuses.add(status.get());
    }
    threads.shutdown();
    assertEquals(
        List.of(201, 409, 409, 409, 409, 409, 409, 409), statuses.stream().sorted().toList());
    return statuses.indexOf(201) + 1;
  }
}
