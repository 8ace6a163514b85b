package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.tenon.benchmarks.FaultScript.Kind;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Sends the requests of {@link FaultsRow}, and judges the answers with Jackson and networknt. */
final class FaultsClient {
  private static final String TOOL = "shop/order";
  private static final String SCHEMA =
      """
      {"type":"object","required":["id","count","note"],"additionalProperties":false,"properties":{
       "id":{"type":"string","pattern":"^order"},"count":{"type":"integer","minimum":1,"maximum":10},"note":{"type":"string"}}}""";
  private static final Schema VALIDATOR =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
          .getSchema(SCHEMA, InputFormat.JSON);
  private static final ObjectMapper JACKSON = new ObjectMapper();
  private static final int PATIENCE_SECONDS = 60;

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Server server;
  private final String marker;
  private final String key;

  FaultsClient(Server server, String marker, String key) {
    this.server = server;
    this.marker = marker;
    this.key = key;
  }

  /** What was wrong with the answer, or "". */
  String send(FaultScript script)
      throws IOException, InterruptedException, ExecutionException, TimeoutException {
    URI uri = server.uri(script.path());
    String body =
        script
            .api()
            .request
            .replace("$STREAM", "" + script.isStreamed())
            .replace("$TEXT", script.id() + " " + marker)
            .replace("$NAME", TOOL)
            .replace("$SCHEMA", SCHEMA);
    if (script.kind().status == 0) {
      return leave(script, uri, body);
    }
    HttpRequest request =
        HttpRequest.newBuilder(uri)
            .header("Content-Type", "application/json")
            .header("Authorization", "Bearer " + key)
            .POST(HttpRequest.BodyPublishers.ofString(body))
            .build();
    return judge(
        script,
        http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
            .get(PATIENCE_SECONDS, TimeUnit.SECONDS));
  }

  /** Closes its connection before the answer or after its start, in order or with a reset. */
  private String leave(FaultScript script, URI uri, String body)
      throws IOException, InterruptedException {
    try (Socket socket = new Socket(uri.getHost(), uri.getPort())) {
      socket.setSoTimeout(1000 * PATIENCE_SECONDS);
      socket.setSoLinger(script.number() % 2 == 0, 0);
      String head =
          String.join(
              "\r\n",
              "POST " + script.path() + " HTTP/1.1",
              "Host: " + uri.getAuthority(),
              "Authorization: Bearer " + key,
              "Content-Type: application/json",
              "Content-Length: " + body.length());
      socket.getOutputStream().write((head + "\r\n\r\n" + body).getBytes(UTF_8));
      if (script.kind() == Kind.CLIENT_LEAVES_BEFORE) {
        Thread.sleep(script.number() % 50);
        return "";
      }
      String start = new String(socket.getInputStream().readNBytes(600), UTF_8);
      if (!start.startsWith("HTTP/1.1 200")) {
        return "the answer did not begin";
      }
      // Its last id may be cut short.
      return isOwn(start.replaceFirst("[\\w-]+$", ""), script)
          ? ""
          : "it got another client's answer";
    }
  }

  private String judge(FaultScript script, HttpResponse<String> answer) throws IOException {
    String body = answer.body();
    boolean isStream =
        answer.headers().firstValue("Content-Type").orElse("").startsWith("text/event-stream");
    List<JsonNode> messages = new ArrayList<>();
    for (String json :
        isStream
            ? body.lines()
                .filter(line -> line.startsWith("data: {"))
                .map(line -> line.substring("data:".length()))
                .toList()
            : List.of(body)) {
      messages.add(JACKSON.readTree(json));
    }
    List<VendorApi.Call> calls = script.api().calls(messages, isStream);
    if (!calls.stream()
        .allMatch(
            call ->
                call.name().equals(TOOL)
                    && VALIDATOR.validate(call.arguments(), InputFormat.JSON).isEmpty())) {
      return "a bad call was delivered";
    }
    if (!isOwn(answer.headers().map() + body, script)) {
      return "it got another client's answer";
    }
    int status = script.kind().status;
    if (answer.statusCode() != (isStream ? 200 : status)) {
      return "it got status " + answer.statusCode();
    }
    boolean hasError = messages.stream().anyMatch(message -> message.has("error"));
    if (status == 200) {
      return !hasError
              && isStream == script.isStreamed()
              && body.contains("About " + script.id())
              && calls.size() == 1
              && JACKSON
                  .readTree(calls.get(0).arguments())
                  .equals(JACKSON.readTree(script.arguments(marker)))
          ? ""
          : "its text or its call is missing or changed";
    }
    if (!hasError || !calls.isEmpty()) {
      return "it got no error, or a call beside it";
    }
    // The upstream's own error passes unchanged.
    return body.contains(marker) == (script.kind() == Kind.RATE_LIMITED)
        ? ""
        : "its error is changed, or shows the marker";
  }

  private static boolean isOwn(String answer, FaultScript script) {
    return FaultScript.ID.matcher(answer).results().allMatch(id -> id.group().equals(script.id()));
  }
}
