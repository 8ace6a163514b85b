package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.files.InputException;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Talks to one registry. It follows no redirect, so a token reaches only the host that was named.
 */
final class RegistryClient {
  private static final Set<Integer> REFUSALS = Set.of(400, 404, 409, 413, 422);

  /** A registration, or the problem for which the contract was refused. */
  record Answer(boolean accepted, JsonObject body) {}

  private final String api;
  private final @Nullable String token;
  private final Tenon tenon;
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NEVER)
          .connectTimeout(Duration.ofSeconds(10))
          .build();

  RegistryClient(String address, @Nullable String token, Tenon tenon) {
    URI uri = parse(address);
    if (token != null && !token.matches("[A-Za-z0-9._~+/=-]+")) {
      throw InputException.misuse("the token must be one word, without \"Bearer\" before it");
    }
    if (token != null
        && uri.getScheme().equals("http")
        && !uri.getHost().matches("localhost|127(\\.[0-9]+){3}|\\[::1]")) {
      throw InputException.misuse("a token is sent to another machine only over https");
    }
    this.api = address.replaceFirst("(/api/v1)?/*$", "") + "/api/v1";
    this.token = token;
    this.tenon = tenon;
  }

  private static URI parse(String address) {
    String expected = "the registry must be an http or https address with no password or query";
    try {
      URI uri = new URI(address);
      if (!address.matches("https?://[^?#]+")
          || uri.getHost() == null
          || uri.getUserInfo() != null
          || uri.getPort() > 65535) {
        throw InputException.misuse(expected);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw InputException.misuse(expected);
    }
  }

  Answer put(String name, int version, JsonValue contract, boolean dryRun) {
    String segment = URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("..", "%2E%2E");
    return send("PUT", "/contracts/" + segment + "/versions/" + version, contract, dryRun);
  }

  /** Registers a tool as its latest version, or as the next if its meaning has changed. */
  Answer add(JsonValue tool, boolean dryRun) {
    return send("POST", "/contracts", JsonValues.array(List.of(tool)), dryRun);
  }

  private Answer send(String method, String path, JsonValue sent, boolean dryRun) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(api + path + (dryRun ? "?dryRun=true" : "")))
            .timeout(Duration.ofMinutes(2))
            .header("Content-Type", "application/json")
            .method(method, HttpRequest.BodyPublishers.ofByteArray(JsonValues.bytes(sent)));
    if (token != null) {
      request.header("Authorization", "Bearer " + token);
    }
    try {
      HttpResponse<InputStream> response =
          http.send(request.build(), HttpResponse.BodyHandlers.ofInputStream());
      try (InputStream body = response.body()) {
        return answer(response.statusCode(), object(body.readNBytes(tenon.limits().bytes())));
      }
    } catch (IOException e) {
      throw InputException.misuse(
          api + " cannot be reached: " + requireNonNullElse(e.getMessage(), "no connection"));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw InputException.misuse("interrupted");
    }
  }

  private Answer answer(int status, JsonObject body) {
    if (status == 200 && Pointers.follow(body, List.of("results", "0")) instanceof JsonObject one) {
      return answer(one.getInt("status", status), one);
    }
    boolean accepted = status / 100 == 2 && body.get("outcome") instanceof JsonString;
    if (accepted
        || (REFUSALS.contains(status)
            && !body.getString("code", "not_found").equals("not_found"))) {
      return new Answer(accepted, body);
    }
    String cause = body.getString("detail", "this does not look like a Tenon server");
    if (status / 100 == 3) {
      cause = "redirects are not followed; give the registry's own address";
    } else if (status == 401 || status == 403) {
      cause =
          body.getString("detail", "access is denied")
              + (token == null ? "; set TENON_TOKEN or --token-file" : "");
    }
    throw InputException.misuse(api + " answered " + status + ": " + cause);
  }

  private JsonObject object(byte[] body) {
    try {
      return tenon.parse(body) instanceof JsonObject object ? object : JsonValue.EMPTY_JSON_OBJECT;
    } catch (TenonException e) {
      return JsonValue.EMPTY_JSON_OBJECT;
    }
  }
}
