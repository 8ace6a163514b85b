package dev.tenon.kafka;

import static dev.tenon.kafka.Orders.order;
import static dev.tenon.kafka.Orders.record;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.common.config.ConfigException;
import org.apache.kafka.connect.errors.DataException;
import org.apache.kafka.connect.sink.SinkRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Outages, against a stand-in. The cluster test uses the real registry. */
@Timeout(120)
class RegistryVersionsTest {
  private static final int ALL = Integer.MAX_VALUE;

  private final List<ApplyContract<SinkRecord>> started = new ArrayList<>();
  private final AtomicInteger callsToFail = new AtomicInteger();
  private volatile int newest = 2;
  private volatile int withdrawn;
  private volatile int unreadable;
  private HttpServer server;

  @BeforeEach
  void start() throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/api/v1/contracts/orders", this::answer);
    server.start();
  }

  @AfterEach
  void stop() {
    started.forEach(ApplyContract::close);
    server.stop(0);
  }

  private void answer(HttpExchange call) throws IOException {
    String path = call.getRequestURI().getPath();
    int status = 200;
    String body = "{}";
    if (callsToFail.getAndDecrement() > 0) {
      status = 503;
    } else if (!"Bearer secret".equals(call.getRequestHeaders().getFirst("Authorization"))) {
      status = 401;
    } else if (path.endsWith("orders")) {
      body =
          IntStream.rangeClosed(1, newest)
              .mapToObj(
                  n ->
                      "{\"version\":%d,\"follows\":%d,\"withdrawn\":%b}"
                          .formatted(n, n - 1, n == withdrawn))
              .collect(joining(",", "{\"versions\":[", "]}"));
    } else {
      int version = Integer.parseInt(path.replaceFirst(".*/", ""));
      body = "{\"registration\":{}," + Orders.contract(version).substring(1);
      body = version == unreadable ? body.replace("number", "nonsense") : body;
    }
    call.sendResponseHeaders(status, 0);
    call.getResponseBody().write(body.getBytes(UTF_8));
    call.close();
  }

  private ApplyContract<SinkRecord> configured(String... settings) {
    String address = "http://127.0.0.1:" + server.getAddress().getPort();
    Stream<String> usual =
        Stream.of("registry", address, "registry.token", "secret", "registry.wait.ms", "0");
    started.add(
        Orders.configured(Stream.concat(usual, Stream.of(settings)).toArray(String[]::new)));
    return started.get(started.size() - 1);
  }

  @Test
  void whatWasReadOutlastsAnOutageAndARestartOfTheTask() {
    var first = configured();
    callsToFail.set(ALL);
    assertEquals(order(2), first.apply(record(order(1))).value());
    assertThrows(DataException.class, () -> first.apply(record("{\"schema_version\":1}")));
    first.close();
    assertEquals(order(2), configured().apply(record(order(1))).value());
  }

  @Test
  void aRecordWaitsForARegistryThatIsDownAtTheStart() {
    callsToFail.set(2);
    assertEquals(
        order(2), configured("registry.wait.ms", "100000").apply(record(order(1))).value());
  }

  @Test
  void anUnknownVersionIsRejectedOnlyOnTheRegistrysWord() {
    var transformation = configured();
    assertThrows(DataException.class, () -> transformation.apply(record(order(3))));
    newest = 3;
    callsToFail.set(ALL);
    assertThrows(TaskFailure.class, () -> transformation.apply(record(order(3))));
    callsToFail.set(0);
    assertEquals(order(2), transformation.apply(record(order(3))).value());
  }

  @Test
  void aTargetThatIsWithdrawnLaterFailsTheTask() {
    var transformation = configured("registry.refresh.ms", "100");
    withdrawn = 2;
    TaskFailure failure =
        assertThrows(
            TaskFailure.class,
            () -> {
              while (true) {
                transformation.apply(record(order(1)));
                Thread.sleep(20);
              }
            });
    assertTrue(failure.getMessage().contains("withdrawn"), failure.getMessage());
  }

  @Test
  void anUnreadableVersionStopsOnlyTheRecordsThatNeedIt() {
    newest = 3;
    unreadable = 1;
    var transformation = configured();
    assertEquals(order(2), transformation.apply(record(order(3))).value());
    String message =
        assertThrows(TaskFailure.class, () -> transformation.apply(record(order(1)))).getMessage();
    assertTrue(message.contains("orders@1 cannot be read"), message);
  }

  @Test
  void aRefusedTokenStopsTheStartAndIsNotRepeated() {
    String message =
        assertThrows(ConfigException.class, () -> configured("registry.token", "stale"))
            .getMessage();
    assertTrue(message.contains("401"), message);
    assertFalse(message.contains("stale"), message);
  }
}
