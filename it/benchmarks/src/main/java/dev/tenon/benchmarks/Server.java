package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandler;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The runnable jar in a process of its own, on a free loopback port and with an empty registry. */
final class Server implements AutoCloseable {
  static final Path JAR = Backlog.ROOT.resolve("app/server/target/tenon-server.jar");

  private static final Duration PATIENCE = Duration.ofMinutes(10);

  private final HttpClient client =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Path folder;
  private final int port;
  private final Process process;
  private final Thread onExit = new Thread(this::stop);

  /** Tenon with the JVM's usual heap and no settings. */
  static Server start() {
    return start(JAR, List.of(), Map.of());
  }

  /** Tenon with a heap such as {@code 256m}, and settings such as {@code TENON_LIMIT_BYTES}. */
  static Server start(String maxHeap, Map<String, String> settings) {
    return start(JAR, List.of("-Xmx" + maxHeap), settings);
  }

  /** Starts a runnable Liberty jar and waits until it serves. */
  static Server start(Path jar, List<String> javaOptions, Map<String, String> settings) {
    try {
      Server server = new Server(jar, javaOptions, settings);
      try {
        server.awaitStart();
        return server;
      } catch (IOException | InterruptedException | RuntimeException e) {
        server.close();
        throw e;
      }
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException("could not start " + jar, e);
    }
  }

  private Server(Path jar, List<String> javaOptions, Map<String, String> settings)
      throws IOException {
    folder = Files.createTempDirectory("tenon-server");
    port = freePort();
    List<String> command = new ArrayList<>(List.of(tool("java"), "-Djava.io.tmpdir=" + folder));
    command.addAll(javaOptions);
    command.addAll(List.of("-jar", jar.toString()));
    ProcessBuilder java = new ProcessBuilder(command);
    Map<String, String> environment = java.environment();
    environment.keySet().removeIf(name -> name.matches("(TENON|WLP|MP_JWT)_.*"));
    environment.putAll(settings);
    environment.put("TENON_PORT", Integer.toString(port));
    environment.put("TENON_DATA", folder.resolve("data").toString());
    environment.put("WLP_JAR_EXTRACT_ROOT", folder.toString());
    process = java.redirectErrorStream(true).redirectOutput(console().toFile()).start();
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  static int freePort() {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void awaitStart() throws IOException, InterruptedException {
    Instant deadline = Instant.now().plus(PATIENCE);
    // Liberty logs this code once it has started its applications.
    while (!Files.readString(console()).contains("CWWKF0011I")) {
      if (!process.isAlive() || Instant.now().isAfter(deadline)) {
        throw new IOException("its console says:\n" + Files.readString(console()));
      }
      Thread.sleep(200);
    }
  }

  /** A program of the JDK that runs this one. */
  static String tool(String name) {
    return Path.of(System.getProperty("java.home"), "bin", name).toString();
  }

  /** Holds its console's output, its data, and Liberty with its logs. */
  Path folder() {
    return folder;
  }

  long pid() {
    return process.pid();
  }

  ProcessHandle process() {
    return process.toHandle();
  }

  /** The address of a path such as {@code /api/v1/validate}. */
  URI uri(String path) {
    return URI.create("http://127.0.0.1:" + port + path);
  }

  /** Sends JSON. */
  HttpResponse<String> call(String method, String path, byte[] json) {
    return call(
        method,
        path,
        "application/json",
        BodyPublishers.ofByteArray(json),
        BodyHandlers.ofString(UTF_8));
  }

  <T> HttpResponse<T> call(
      String method, String path, String type, BodyPublisher body, BodyHandler<T> answer) {
    HttpRequest request =
        HttpRequest.newBuilder(uri(path))
            .timeout(PATIENCE)
            .header("Content-Type", type)
            .method(method, body)
            .build();
    try {
      return client.send(request, answer);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private Path console() {
    return folder.resolve("console.log");
  }

  /** Ends the process and deletes its folder. */
  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(onExit);
    stop();
  }

  private void stop() {
    process.destroyForcibly().onExit().join();
    delete(folder);
  }

  static void delete(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
