package dev.tenon.it.server;

import static dev.tenon.it.server.Server.json;
import static dev.tenon.it.server.Server.send;
import static dev.tenon.it.server.Server.to;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.tngtech.archunit.core.domain.JavaAnnotation;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** Holds the OpenAPI document against the code and its real answers. Tenon is the validator. */
@ExtendWith(ArquillianExtension.class)
class OpenApiIT {
  private static final String JSON = "application/json";

  @Deployment(testable = false)
  static WebArchive war() throws IOException {
    // The examples expect an empty registry.
    Path data = Files.createTempDirectory(Path.of("target"), "data").toAbsolutePath();
    return HostIT.war("documented", "tenon.data=" + data);
  }

  private static JsonObject document() throws IOException {
    return json(Files.readString(Server.BUILD.resolve("tenon/META-INF/openapi.json")))
        .asJsonObject();
  }

  /** The document's calls in its own order, each like {@code GET /profiles}. */
  static Set<String> calls() throws IOException {
    Set<String> calls = new LinkedHashSet<>();
    document()
        .getJsonObject("paths")
        .forEach(
            (path, item) ->
                item.asJsonObject()
                    .keySet()
                    .forEach(verb -> calls.add(verb.toUpperCase(Locale.ROOT) + " " + path)));
    return calls;
  }

  @Test
  void theDocumentHasExactlyTheCallsOfTheCode() throws IOException {
    Set<String> coded = new TreeSet<>();
    for (JavaClass type :
        new ClassFileImporter().importPath(Server.BUILD.resolve("tenon/WEB-INF/classes"))) {
      for (JavaMethod method : type.getMethods()) {
        for (String verb : List.of("GET", "POST", "PUT", "PATCH", "DELETE")) {
          if (method.isAnnotatedWith("jakarta.ws.rs." + verb)) {
            JavaAnnotation<?> annotation =
                method.isAnnotatedWith("jakarta.ws.rs.Path")
                    ? method.getAnnotationOfType("jakarta.ws.rs.Path")
                    : type.getAnnotationOfType("jakarta.ws.rs.Path");
            Object path = annotation.get("value").get();
            coded.add(verb + " /" + path);
          }
        }
      }
    }
    assertEquals(coded, new TreeSet<>(calls()));
  }

  @Test
  void everyExampleWorksAndEveryAnswerFits() throws Exception {
    for (String call : calls()) {
      JsonObject body = operation(call).getJsonObject("requestBody");
      if (body == null) {
        succeeds(call, request(call).GET());
        continue;
      }
      for (var form : body.getJsonObject("content").entrySet()) {
        for (byte[] example : examples(form.getKey(), form.getValue().asJsonObject())) {
          succeeds(
              call,
              request(call)
                  .header("Content-Type", form.getKey())
                  .method(call.split(" ", 2)[0], BodyPublishers.ofByteArray(example)));
        }
      }
    }
    String breaking = "{\"name\":\"job\",\"schema\":{\"type\":\"null\"}}";
    fits("POST /contracts", Server.post("contracts", "[" + breaking + "]"));
  }

  @Test
  void theAnswersToTheFileCasesFit() throws Exception {
    for (String operation : List.of("compile", "validate", "encode", "migrate", "lint")) {
      Path file = Path.of("src/test/resources/cases", operation + ".json");
      for (JsonValue each : json(Files.readString(file)).asJsonObject().values()) {
        fits("POST /" + operation, Server.post(operation, "" + each.asJsonObject().get("request")));
      }
    }
  }

  @Test
  void theDocumentAndAllThatItsPageNeedsAreServed() throws Exception {
    assertEquals(document(), json(send(to("/openapi")).body()));
    List<String> links =
        Pattern.compile("(?:src|href)=\"([^\":]+)\"")
            .matcher(send(to("/openapi/ui")).body())
            .results()
            .map(link -> URI.create("/openapi/ui").resolve(link.group(1)).toString())
            .toList();
    assertEquals(3, links.size());
    for (String link : links) {
      assertEquals(200, send(to(link)).statusCode(), link);
    }
  }

  private static List<byte[]> examples(String type, JsonObject form) throws Exception {
    if (type.equals("application/zip")) {
      return List.of(
          Node.CLIENT.send(to("/api/v1/export").build(), BodyHandlers.ofByteArray()).body());
    }
    List<JsonValue> values = shown(form);
    assertFalse(values.isEmpty());
    return values.stream()
        .map(value -> value instanceof JsonString text ? text.getString() : value.toString())
        .map(text -> text.getBytes(UTF_8))
        .toList();
  }

  /** The examples of a request or an answer, each of which must fit its own schema. */
  private static List<JsonValue> shown(JsonObject form) throws Exception {
    List<JsonValue> values =
        form.getOrDefault("examples", JsonValue.EMPTY_JSON_OBJECT).asJsonObject().values().stream()
            .map(example -> example.asJsonObject().get("value"))
            .toList();
    for (JsonValue value : values) {
      holds(form, value);
    }
    return values;
  }

  private static JsonObject operation(String call) throws IOException {
    String[] parts = call.split(" ", 2);
    return document()
        .getJsonObject("paths")
        .getJsonObject(parts[1])
        .getJsonObject(parts[0].toLowerCase(Locale.ROOT));
  }

  /** A request with the examples of the call's parameters. */
  private static HttpRequest.Builder request(String call) throws IOException {
    String path = call.split(" ", 2)[1];
    for (JsonValue each :
        operation(call).getOrDefault("parameters", JsonValue.EMPTY_JSON_ARRAY).asJsonArray()) {
      JsonObject parameter = followed(each);
      if (parameter.containsKey("example")) {
        String name = parameter.getString("name");
        String value = parameter.get("example").toString().replace("\"", "");
        path =
            parameter.getString("in").equals("path")
                ? path.replace("{" + name + "}", value)
                : path + (path.contains("?") ? "&" : "?") + name + "=" + value;
      }
    }
    return to("/api/v1" + path);
  }

  private static void succeeds(String call, HttpRequest.Builder request) throws Exception {
    HttpResponse<String> answer = send(request);
    assertTrue(answer.statusCode() < 300, call + ": " + answer.body());
    JsonObject form = fits(call, answer);
    if (form != null) {
      assertFalse(shown(form).isEmpty(), call + " shows no answer");
    }
  }

  /** Holds the answer against the document, and gives its JSON form there if it has one. */
  private static JsonObject fits(String call, HttpResponse<String> answer) throws Exception {
    JsonObject answers = operation(call).getJsonObject("responses");
    JsonObject forms =
        followed(answers.getOrDefault("" + answer.statusCode(), answers.get("default")))
            .getJsonObject("content");
    String type = answer.headers().firstValue("Content-Type").get();
    assertNotNull(forms.get(type), call + " answers with " + type);
    if (type.endsWith("ndjson")) {
      for (String line : answer.body().lines().toList()) {
        holds(forms.getJsonObject(JSON), json(line));
      }
    } else if (type.endsWith("json")) {
      holds(forms.getJsonObject(type), json(answer.body()));
    }
    return forms.getJsonObject(JSON);
  }

  private static void holds(JsonObject form, JsonValue value) throws Exception {
    JsonObject schema =
        Json.createObjectBuilder(form.getJsonObject("schema"))
            .add("components", document().get("components"))
            .build();
    Map<String, Object> request =
        Map.of("contract", Map.of("name", "documented", "schema", schema), "instance", value);
    assertEquals(
        "{\"status\":\"accepted\"}",
        Server.post("validate", Json.createObjectBuilder(request).build().toString()).body(),
        value.toString());
  }

  private static JsonObject followed(JsonValue value) throws IOException {
    String reference = value.asJsonObject().getString("$ref", null);
    return (reference == null ? value : document().getValue(reference.substring(1))).asJsonObject();
  }
}
