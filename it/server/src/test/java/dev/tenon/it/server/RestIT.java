package dev.tenon.it.server;

import static dev.tenon.it.server.Server.SECRET;
import static dev.tenon.it.server.Server.json;
import static dev.tenon.it.server.Server.post;
import static dev.tenon.it.server.Server.problem;
import static dev.tenon.it.server.Server.send;
import static dev.tenon.it.server.Server.to;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jboss.arquillian.container.test.api.Deployment;
import org.jboss.arquillian.junit5.ArquillianExtension;
import org.jboss.shrinkwrap.api.spec.WebArchive;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.ExtendWith;

/** The WAR with nothing configured. */
@ExtendWith(ArquillianExtension.class)
class RestIT {
  @Deployment(testable = false)
  static WebArchive war() {
    return Server.war("tenon");
  }

  @AfterEach
  void noInstanceIsLogged() throws IOException {
    assertFalse(Server.logs().contains(SECRET));
  }

  /**
   * Each case has a request, a status (200 unless it says) and members that the answer must have.
   */
  @TestFactory
  List<DynamicTest> cases() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    for (String operation : List.of("compile", "validate", "encode", "migrate", "lint")) {
      json(Files.readString(Path.of("src/test/resources/cases", operation + ".json")))
          .asJsonObject()
          .forEach(
              (title, each) ->
                  tests.add(
                      dynamicTest(
                          title,
                          () ->
                              check(
                                  title,
                                  post(operation, each.asJsonObject().get("request").toString()),
                                  each.asJsonObject()))));
    }
    return tests;
  }

  static void check(String title, HttpResponse<String> answer, JsonObject sample) {
    String report = title + ": " + answer.body();
    JsonObject expected = sample.getJsonObject("answer");
    int status = sample.getInt("status", 200);
    assertEquals(status, answer.statusCode(), report);
    assertTrue(holds(json(answer.body()), expected), report);
    assertFalse(answer.body().contains(SECRET), report);
    if (status >= 400) {
      problem(status, expected.getString("code"), answer);
    }
  }

  /** Whether the value has the expected members, in that order. An instance must match exactly. */
  private static boolean holds(JsonValue actual, JsonValue expected) {
    if (actual instanceof JsonObject has && expected instanceof JsonObject wants) {
      List<String> keys = has.keySet().stream().filter(wants::containsKey).toList();
      return keys.equals(List.copyOf(wants.keySet()))
          && keys.stream()
              .allMatch(
                  key ->
                      key.equals("instance")
                          ? has.get(key).equals(wants.get(key))
                          : holds(has.get(key), wants.get(key)));
    }
    if (actual instanceof JsonArray has && expected instanceof JsonArray wants) {
      return has.size() == wants.size()
          && IntStream.range(0, has.size()).allMatch(at -> holds(has.get(at), wants.get(at)));
    }
    return expected.equals(actual);
  }

  @Test
  void everyProfileModuleIsServedDatedAndSourced() throws Exception {
    List<JsonObject> profiles =
        json(send(to("/api/v1/profiles")).body()).asJsonArray().getValuesAs(JsonObject.class);
    try (Stream<Path> modules = Files.list(Path.of("../../vendor-profiles"))) {
      List<String> served = profiles.stream().map(profile -> profile.getString("id")).toList();
      modules
          .filter(
              module ->
                  Files.exists(
                      module.resolve(
                          "src/main/resources/META-INF/services/dev.tenon.spi.VendorProfile")))
          .forEach(
              module ->
                  assertTrue(served.contains(module.getFileName().toString()), module::toString));
    }
    for (JsonObject profile : profiles) {
      assertTrue(profile.getString("docsRetrieved").matches("\\d{4}-\\d\\d-\\d\\d"));
      for (JsonObject rule : profile.getJsonArray("rules").getValuesAs(JsonObject.class)) {
        assertTrue(rule.getJsonArray("sources").getJsonObject(0).containsKey("url"));
      }
    }
  }

  @Test
  void everyDigitAndCharacterComesBack() throws Exception {
    String instance = "{\"z\":[null,9007199254740993,0.10,1E+400],\"a\":\"\\ud800 é 😀\"}";
    String request = "{\"contract\":{\"type\":\"object\"},\"instance\":" + instance;
    assertEquals("{\"status\":\"accepted\"}", post("validate", request + "}").body());
    assertEquals(
        "{\"status\":\"accepted\",\"instance\":" + instance + "}",
        post("validate", request + ",\"profile\":\"draft-2020-12\"}").body());
  }

  @Test
  void textThatIsNotJsonIsLocated() throws Exception {
    HttpResponse<String> answer = post("validate", "{\n\"instance\": " + SECRET);
    problem(400, "invalid_json", answer);
    assertEquals(2, json(answer.body()).asJsonObject().getInt("line"));
    problem(400, "invalid_json", post("validate", ""));
    problem(400, "invalid_json", post("validate", "{\"SECRET\":1,\"SECRET\":2}"));
  }

  @Test
  void aFaultInsideAMemberIsLocatedInTheWholeBody() throws Exception {
    String twice = "\n{\"SECRET\":1,\"SECRET\":2}";
    for (String members :
        List.of(
            "\"contract\":{\"type\":\"object\"},\n\"instance\":" + twice,
            "\"contract\":{\"type\":\"null\"},\"feedback\":true,\n\"instance\":" + twice,
            "\"contract\":\"unknown\",\n\"instance\":" + twice,
            "\"instance\":1,\n\"contract\":" + twice,
            "\n\"unknown\":" + twice)) {
      HttpResponse<String> answer = post("validate", "{" + members + "}");
      problem(400, "invalid_json", answer);
      assertEquals(3, json(answer.body()).asJsonObject().getInt("line"), members);
    }
  }

  @Test
  void aByteOrderMarkIsPassedOver() throws Exception {
    assertEquals(
        "{\"status\":\"accepted\"}",
        post("validate", "\uFEFF{\"contract\":{\"const\":1.0},\"instance\":1}").body());
  }

  @Test
  void nestingIsServedUpToTheLimit() throws Exception {
    String request = "{\"contract\":{\"items\":{\"$ref\":\"#\"}},\"instance\":%s%s}";
    assertEquals(
        "{\"status\":\"accepted\"}",
        post("validate", request.formatted("[".repeat(255), "]".repeat(255))).body());
    problem(
        422,
        "limit_exceeded",
        post("validate", request.formatted("[".repeat(256), "]".repeat(256))));
  }

  @Test
  void failuresOfHttpAreProblemsToo() throws Exception {
    for (String path : List.of("/api/v1/nothing", "/nothing", "/WEB-INF/web.xml")) {
      problem(404, "not_found", send(to(path)));
    }
    HttpResponse<String> wrongMethod = send(to("/api/v1/validate"));
    problem(405, "method_not_allowed", wrongMethod);
    assertTrue(wrongMethod.headers().firstValue("Allow").get().contains("POST"));
    HttpResponse<String> likeCurl =
        send(
            to("/api/v1/validate")
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(BodyPublishers.ofString("{\"instance\":\"SECRET%\"}")));
    assertTrue(problem(415, "unsupported_media_type", likeCurl).contains("-H 'Content-Type"));
  }

  @Test
  void metricsCountCallsAndVerdictsAndHoldNothingFromARequest() throws Exception {
    post("validate", "{\"contract\":{\"type\":\"null\"},\"instance\":\"SECRET\"}");
    post("contracts/SECRET/versions/1/validate?profile=SECRET", "1");
    send(to("/SECRET").method("SECRET", BodyPublishers.noBody()));
    // A call is timed after its answer has gone.
    for (String series :
        List.of(
            "verdicts_total{code=\"schema_validation\",mp_scope=\"application\",status=\"rejected\"",
            "calls_seconds_bucket{call=\"POST /validate\"",
            "calls_seconds_count{call=\"POST /contracts/{name}/versions/{version}/validate\"")) {
      Node.await(() -> send(to("/metrics")).body().contains("tenon_" + series));
    }
    assertFalse(send(to("/metrics")).body().contains(SECRET));
  }

  @Test
  void probesAreAnswered() throws Exception {
    assertTrue(send(to("/health/live")).body().contains("\"threads\",\"status\":\"UP\""));
    assertTrue(send(to("/health/ready")).body().contains("\"database\",\"status\":\"UP\""));
  }

  @Test
  void onlyThisMachineIsServed() throws Exception {
    assertEquals(200, send(to("/api/v1/profiles").header("Origin", Server.ORIGIN)).statusCode());
    for (String path : List.of("/api/v1/profiles", "/", "/openapi/ui")) {
      problem(403, "forbidden", send(to(path).header("Host", "example.org")));
      problem(403, "forbidden", send(to(path).header("Origin", "https://example.org")));
      problem(403, "forbidden", send(to(path).header("X-Forwarded-For", "127.0.0.1")));
      problem(403, "forbidden", send(to(path).header("$WSSC", "http")));
    }
  }
}
