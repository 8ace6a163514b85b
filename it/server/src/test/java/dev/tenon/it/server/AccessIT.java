package dev.tenon.it.server;

import static dev.tenon.it.server.Server.json;
import static dev.tenon.it.server.Server.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import jakarta.json.Json;
import jakarta.json.JsonObjectBuilder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The server with tokens configured, and keys that are made here. */
class AccessIT {
  private static final String ISSUER = "https://id.example";
  private static final String CONTRACT = "{'type':'object'}";

  @TempDir static Path home;
  private static KeyPair keys;
  private static Node node;
  private static LoopbackUpstream upstream;

  @BeforeAll
  static void start() throws Exception {
    keys = newKeys();
    Path key =
        Files.writeString(
            home.resolve("key.pem"),
            "-----BEGIN PUBLIC KEY-----\n"
                + Base64.getEncoder().encodeToString(keys.getPublic().getEncoded())
                + "\n-----END PUBLIC KEY-----\n");
    upstream = new LoopbackUpstream();
    node =
        new Node(
            home,
            Map.of(
                "MP_JWT_VERIFY_ISSUER",
                ISSUER,
                "TENON_UPSTREAM_MODEL_URL",
                upstream.url(),
                "TENON_UPSTREAM_MODEL_PROFILE",
                "gemini",
                "TENON_UPSTREAM_MODEL_KEY",
                "the-vendors-key",
                "MP_JWT_VERIFY_AUDIENCES",
                "tenon",
                "MP_JWT_VERIFY_PUBLICKEY_LOCATION",
                key.toString(),
                // No safeguard may depend on the English wording of Liberty's messages.
                "JAVA_TOOL_OPTIONS",
                "-Duser.language=de"));
    node.started();
  }

  @AfterAll
  static void stop() {
    node.close();
    upstream.close();
  }

  @Test
  void everyCallNeedsAToken() throws Exception {
    for (String call : OpenApiIT.calls()) {
      unauthorized(send(request(call.replaceAll("\\{\\w+}", "1"), CONTRACT)));
    }
  }

  @Test
  void anInvalidTokenIsRefusedAndReachesNoFile() throws Exception {
    long anHourAgo = Instant.now().getEpochSecond() - 3600;
    String[] good = token("tenon-read").split("\\.", -1);
    List<String> tokens =
        List.of(
            signed(claims("tenon-read").add("exp", anHourAgo), keys),
            signed(claims("tenon-read"), newKeys()),
            signed(claims("tenon-read").add("iss", "https://other.example"), keys),
            signed(claims("tenon-read").add("aud", "other"), keys),
            encoded("{\"alg\":\"none\"}") + "." + good[1] + ".",
            good[0] + "." + encoded(claims("tenon-register").build().toString()) + "." + good[2],
            signed(claims("tenon-read").remove("upn").remove("sub"), keys),
            signed(claims("tenon-read").add("groups", 1).add("upn", 1), keys),
            good[0] + "." + encoded("a-payload-that-is-no-json") + "." + good[2],
            "sk-proj-a-vendors-api-key",
            "a-key-that-has.exactly-two-dots.in-its-own-text",
            encoded("{\"alg\":\"RSA-OAEP\",\"enc\":\"A256GCM\"}")
                + ".an-encrypted-key.a-start-vector.a-cipher-text.a-checksum-tag");
    for (String token : tokens) {
      unauthorized(call(token, "GET /contracts", ""));
      unauthorized(call(token, "POST /validate", "{}"));
      // Liberty also examines a token that is sent to a path which needs none.
      for (String path : List.of("/", "/nothing", "/health/live", "/metrics")) {
        send(node.at(path).header("Authorization", "Bearer " + token));
      }
    }
    List<String> parts = tokens.stream().flatMap(token -> Stream.of(token.split("\\."))).toList();
    assertEquals(List.of(), node.filesThatHold(parts));
    for (String cause : List.of("issuer is not", "has expired", "signature is wrong")) {
      assertTrue(node.log().contains(cause), node.log());
    }
    assertTrue(
        node.filesThatHold(List.of("CWWKF0011I")).containsAll(List.of("log", "messages.log")));
  }

  @Test
  void aTokenWithoutOurRolesIsRefused() throws Exception {
    for (String token : List.of(token("other"), signed(claims().remove("groups"), keys))) {
      assertTrue(
          problem(403, "forbidden", call(token, "GET /profiles", "")).contains("tenon-read"));
    }
  }

  @Test
  void theGatewayNeedsItsOwnRoleAndForwardsNoToken() throws Exception {
    upstream.follows((exchange, earlier) -> LoopbackUpstream.json(exchange, 200, "{}"));
    String path = "/gateway/model/v1beta/models";
    unauthorized(send(node.at(path)));
    HttpRequest.Builder reader =
        node.at(path).header("Authorization", "Bearer " + token("tenon-read", "tenon-register"));
    assertTrue(problem(403, "forbidden", send(reader)).contains("tenon-gateway"));
    String token = token("tenon-gateway");
    problem(403, "forbidden", call(token, "GET /contracts", ""));
    assertEquals(List.of(), upstream.arrived);

    HttpRequest.Builder agent =
        node.at(path + "?key=" + token)
            .headers("Authorization", "Bearer " + token, "x-goog-api-key", token, "x-other", token);
    assertEquals(200, send(agent).statusCode());
    LoopbackUpstream.Arrival sent = upstream.arrived.get(0);
    assertEquals(List.of("the-vendors-key"), sent.headers().get("x-goog-api-key"));
    assertFalse((sent.url() + sent.headers().values()).contains(token));
  }

  @Test
  void aReaderReadsAndChecksButDoesNotRegister() throws Exception {
    String token = token("tenon-read");
    assertEquals(200, call(token, "GET /contracts", "").statusCode());
    assertEquals(200, call(token, "POST /cases", "{'contract':" + CONTRACT + "}").statusCode());
    for (HttpRequest.Builder write :
        List.of(
            request("PUT /contracts/a/versions/1", CONTRACT),
            request("PATCH /contracts/a/versions/1", "{}"),
            request("POST /contracts", "[]"),
            request("POST /import", "").setHeader("Content-Type", "application/zip"))) {
      HttpResponse<String> answer = send(write.header("Authorization", "Bearer " + token));
      assertTrue(problem(403, "forbidden", answer).contains("tenon-register"));
    }
    problem(404, "unknown_contract", call(token, "GET /contracts/a", ""));
  }

  @Test
  void theRegistryRecordsTheTokensName() throws Exception {
    String token = token("tenon-register");
    HttpResponse<String> created = call(token, "PUT /contracts/b/versions/1", CONTRACT);
    assertEquals(201, created.statusCode(), created.body());
    assertEquals(List.of(), created.headers().allValues("Set-Cookie"));
    assertEquals(
        Json.createValue("release-job"),
        json(call(token, "GET /contracts/b/versions/1", "").body())
            .asJsonObject()
            .getValue("/registration/registeredBy"));
  }

  @Test
  void aRuleSeesTheTokensGroups() throws Exception {
    String request =
        "{'instance':1,'contract':{'name':'t','schema':true,'rules':"
            + "[{'id':'r','type':'cel','expression':'caller.hasRole(\\'manager\\')'}]}}";
    assertTrue(
        call(token("tenon-read", "manager"), "POST /validate", request)
            .body()
            .contains("accepted"));
    assertTrue(
        call(token("tenon-read"), "POST /validate", request).body().contains("business_rule"));
    // A long body is waited for, and its call then runs on another thread.
    assertTrue(
        call(token("tenon-read", "manager"), "POST /validate", request + " ".repeat(200_000))
            .body()
            .contains("accepted"));
  }

  @Test
  void aRuleSeesThemOnEveryLineOfALongMigration() throws Exception {
    String token = token("tenon-read", "tenon-register", "manager");
    String contract =
        "{'name':'ruled','schema':true,'rules':"
            + "[{'id':'r','type':'cel','expression':'caller.hasRole(\\'manager\\')'}]}";
    assertEquals(201, call(token, "PUT /contracts/ruled/versions/1", contract).statusCode());
    String line = "'" + "x".repeat(1000) + "'\n";
    HttpRequest.Builder stream =
        request("POST /contracts/ruled/versions/1/migrate?from=1&instancesOnly", line.repeat(2000))
            .setHeader("Content-Type", "application/x-ndjson")
            .header("Authorization", "Bearer " + token);
    assertEquals(
        2000, send(stream).body().lines().filter(each -> each.contains("\"accepted\"")).count());
  }

  @Test
  void aCallerBehindAProxyGetsTheApiAndTheWorkbenchButNoMore() throws Exception {
    HttpRequest.Builder api =
        node.to("profiles").header("Authorization", "Bearer " + token("tenon-read"));
    assertEquals(200, proxied(api).statusCode());
    for (String path :
        List.of(
            "/",
            "/workbench/main.js",
            "/webjars/swagger-ui/5.32.1/swagger-ui.css",
            "/health/live",
            "/health/ready")) {
      assertEquals(200, proxied(node.at(path)).statusCode(), path);
    }
    unauthorized(proxied(node.at("/openapi")));
    unauthorized(proxied(node.at("/openapi/ui")));
    assertEquals(200, node.status("/openapi/ui"));
    assertEquals(403, node.status("/metrics"));
  }

  private static void unauthorized(HttpResponse<String> answer) {
    problem(401, "unauthorized", answer);
    assertEquals(List.of("Bearer realm=\"Tenon\""), answer.headers().allValues("WWW-Authenticate"));
  }

  private static HttpResponse<String> proxied(HttpRequest.Builder request) throws Exception {
    return send(request.header("Host", "tenon.example").header("Via", "1.1 proxy"));
  }

  private static HttpResponse<String> call(String token, String call, String body)
      throws Exception {
    return send(request(call, body).header("Authorization", "Bearer " + token));
  }

  private static HttpRequest.Builder request(String call, String body) {
    String[] parts = call.split(" /", 2);
    return node.to(parts[1])
        .header("Content-Type", "application/json")
        .method(parts[0], BodyPublishers.ofString(body.replace('\'', '"')));
  }

  private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
    return Node.CLIENT.send(request.build(), BodyHandlers.ofString());
  }

  private static String token(String... groups) throws Exception {
    return signed(claims(groups), keys);
  }

  private static JsonObjectBuilder claims(String... groups) {
    long now = Instant.now().getEpochSecond();
    return Json.createObjectBuilder()
        .add("iss", ISSUER)
        .add("aud", "tenon")
        .add("sub", "17")
        .add("upn", "release-job")
        .add("iat", now - 7200)
        .add("exp", now + 3600)
        .add("groups", Json.createArrayBuilder(List.of(groups)));
  }

  private static String signed(JsonObjectBuilder claims, KeyPair signer) throws Exception {
    String text =
        encoded("{\"alg\":\"RS256\",\"typ\":\"JWT\"}") + "." + encoded(claims.build().toString());
    Signature signature = Signature.getInstance("SHA256withRSA");
    signature.initSign(signer.getPrivate());
    signature.update(text.getBytes(UTF_8));
    return text + "." + Base64.getUrlEncoder().withoutPadding().encodeToString(signature.sign());
  }

  private static String encoded(String text) {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(text.getBytes(UTF_8));
  }

  private static KeyPair newKeys() throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(2048);
    return generator.generateKeyPair();
  }
}
