package dev.tenon.it.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import jakarta.json.Json;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.StringReader;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import org.jboss.shrinkwrap.api.ShrinkWrap;
import org.jboss.shrinkwrap.api.importer.ZipImporter;
import org.jboss.shrinkwrap.api.spec.WebArchive;

/** The Liberty server under test, seen from outside. */
final class Server {
  /** Planted in instances. It must show in no problem, rejection or log. */
  static final String SECRET = "SECRET";

  static final Path BUILD = Path.of(System.getProperty("it.server.target"));
  static final String ORIGIN = "http://localhost:" + System.getProperty("it.port");

  private static final Path LOGS = Path.of(System.getProperty("it.server.folder"), "logs");
  private static final HttpClient CLIENT = HttpClient.newHttpClient();

  private Server() {}

  /** The WAR exactly as the build made it. */
  static WebArchive war(String name) {
    return ShrinkWrap.create(ZipImporter.class, name + ".war")
        .importFrom(BUILD.resolve("tenon.war").toFile())
        .as(WebArchive.class);
  }

  static HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(URI.create(ORIGIN + path)).timeout(Duration.ofMinutes(1));
  }

  static HttpResponse<String> post(String operation, String body) throws Exception {
    return post(operation, BodyPublishers.ofString(body));
  }

  static HttpResponse<String> post(String operation, BodyPublisher body) throws Exception {
    return send(to("/api/v1/" + operation).header("Content-Type", "application/json").POST(body));
  }

  static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    return CLIENT.send(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  static JsonValue json(String text) {
    return Json.createReader(new StringReader(text)).readValue();
  }

  /** Asserts that the answer is a whole problem document, and gives its detail. */
  static String problem(int status, String code, HttpResponse<String> answer) {
    assertEquals(status, answer.statusCode(), answer.body());
    assertEquals("application/problem+json", answer.headers().firstValue("Content-Type").get());
    assertFalse(answer.body().contains(SECRET), answer.body());
    JsonObject problem = json(answer.body()).asJsonObject();
    assertEquals(code, problem.getString("code"));
    assertEquals(status, problem.getInt("status"));
    assertFalse(problem.getString("title").isEmpty());
    return problem.getString("detail");
  }

  /** Everything that the server has logged, its failure captures included. */
  static String logs() throws IOException {
    StringBuilder text = new StringBuilder();
    try (Stream<Path> files = Files.walk(LOGS)) {
      // Liberty keeps the logs of earlier runs, under names such as messages_26.01.31.log.
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.getFileName().toString().startsWith("messages_")) {
          text.append(new String(Files.readAllBytes(file), UTF_8));
        }
      }
    }
    return text.toString();
  }
}
