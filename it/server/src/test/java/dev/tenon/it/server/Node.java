package dev.tenon.it.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jakarta.json.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** The WAR on a Liberty process of its own, with a heap of 256 MB, which a test may kill. */
final class Node implements AutoCloseable {
  static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private static final AtomicInteger PORTS_TAKEN = new AtomicInteger();

  /** Its log, and its temporary and Liberty folders, are in here. */
  final Path folder;

  private final int port;
  private final Process process;

  /** Starts it. Of the developer's own {@code TENON_} settings it gets none. */
  Node(Path home, Map<String, String> settings) throws IOException {
    folder = Files.createTempDirectory(home, "node");
    port = freePort();
    Path server = Files.createDirectories(folder.resolve("servers/tenon/apps")).getParent();
    for (String file : Server.BUILD.resolve("../src/main/liberty/config").toFile().list()) {
      Files.copy(
          Server.BUILD.resolve("../src/main/liberty/config").resolve(file), server.resolve(file));
    }
    Files.copy(Server.BUILD.resolve("tenon.war"), server.resolve("apps/tenon.war"));
    Path liberty = Path.of(System.getProperty("it.liberty"));
    ProcessBuilder java =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin/java").toString(),
            "-Xms256m",
            "-Xmx256m",
            "@"
                + Files.writeString(
                    folder.resolve("options"), System.getProperty("it.jvm.options")),
            "-Duser.home=" + home,
            "-Djava.io.tmpdir=" + Files.createDirectory(folder.resolve("tmp")),
            // As bin/server starts it, but with no shell between the test and the process.
            "@" + liberty.resolve("lib/platform/java/java9.options"),
            "-javaagent:" + liberty.resolve("bin/tools/ws-javaagent.jar"),
            "-jar",
            liberty.resolve("bin/tools/ws-server.jar").toString(),
            "tenon");
    java.environment().keySet().removeIf(name -> name.matches("(TENON|WLP|MP_JWT)_.*"));
    java.environment().putAll(Map.of("WLP_USER_DIR", folder.toString(), "TENON_PORT", "" + port));
    java.environment().putAll(settings);
    process = java.redirectErrorStream(true).redirectOutput(folder.resolve("log").toFile()).start();
  }

  /** Any free port or, where a machine is shared, the next from {@code -Dit.first.port}. */
  static int freePort() throws IOException {
    Integer first = Integer.getInteger("it.first.port");
    if (first != null) {
      return first + PORTS_TAKEN.getAndIncrement();
    }
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Waits until it serves, or has ended, and says whether it serves. */
  boolean starts() throws Exception {
    // Liberty logs this code once it has started its applications, or has failed to.
    await(() -> !process.isAlive() || log().contains("CWWKF0011I"));
    return status("/") == 200;
  }

  Node started() throws Exception {
    assertTrue(starts(), log());
    return this;
  }

  static void await(Callable<Boolean> condition) throws Exception {
    Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
    while (!condition.call()) {
      assertTrue(Instant.now().isBefore(deadline), "it never happened");
      Thread.sleep(50);
    }
  }

  /** The status of a GET, or 0 if nothing listens. */
  int status(String path) throws InterruptedException {
    try {
      return CLIENT.send(at(path).build(), BodyHandlers.discarding()).statusCode();
    } catch (IOException e) {
      return 0;
    }
  }

  HttpRequest.Builder to(String path) {
    return at("/api/v1/" + path);
  }

  HttpRequest.Builder at(String path) {
    return HttpRequest.newBuilder(URI.create("http://localhost:" + port + path))
        .timeout(Duration.ofMinutes(5));
  }

  /** Sends JSON that is written with single quotes. */
  HttpResponse<String> call(String method, String path, String json) throws Exception {
    return call(method, path, "application/json", BodyPublishers.ofString(json.replace('\'', '"')));
  }

  HttpResponse<String> call(String method, String path, String type, BodyPublisher body)
      throws Exception {
    return CLIENT.send(
        to(path).header("Content-Type", type).method(method, body).build(),
        BodyHandlers.ofString());
  }

  JsonObject get(String path) throws Exception {
    HttpResponse<String> answer = CLIENT.send(to(path).build(), BodyHandlers.ofString());
    assertEquals(200, answer.statusCode(), answer.body());
    return Server.json(answer.body()).asJsonObject();
  }

  int exitStatus() throws InterruptedException {
    return process.waitFor();
  }

  String log() throws IOException {
    return new String(Files.readAllBytes(folder.resolve("log")), UTF_8);
  }

  /** Searches its console output and every file that it has written, and names those that match. */
  List<String> filesThatHold(List<String> texts) throws IOException {
    List<String> names = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String content = new String(Files.readAllBytes(file), ISO_8859_1);
        if (texts.stream().anyMatch(content::contains)) {
          names.add(file.getFileName().toString());
        }
      }
    }
    return names;
  }

  /** Kills it as {@code kill -9} does. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
