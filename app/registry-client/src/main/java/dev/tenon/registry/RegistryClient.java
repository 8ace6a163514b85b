package dev.tenon.registry;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.stream.Collectors.toMap;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Talks to one registry. It follows no redirect, so a token reaches only the host that was named.
 */
public final class RegistryClient {
  private static final int EXPORT_BYTES = 128 << 20;
  private static final Set<Integer> REFUSALS = Set.of(400, 404, 409, 413, 422);

  /** A registration, or the problem for which the contract was refused. */
  public record Answer(boolean accepted, JsonObject body) {}

  /** A registered version, with all that can change its meaning for data. */
  public record Version(int number, int follows, boolean withdrawn, String readableUntil) {
    private static Version of(JsonObject listed) {
      return new Version(
          listed.getInt("version"),
          listed.getInt("follows", 0),
          listed.getBoolean("withdrawn", false),
          listed.getString("readableUntil", ""));
    }
  }

  private final String api;
  private final @Nullable String token;
  private final String tokenSetting;
  private final Duration timeout;
  private final Tenon tenon;
  private final HttpClient http =
      HttpClient.newBuilder()
          .version(HttpClient.Version.HTTP_1_1)
          .followRedirects(HttpClient.Redirect.NEVER)
          .connectTimeout(Duration.ofSeconds(10))
          .build();

  /**
   * Calls nothing yet. This and every method throw {@link RegistryException}.
   *
   * @param tokenSetting where the host takes a token from, for the message that asks for one
   * @param timeout for each call as a whole
   */
  public RegistryClient(
      String address, @Nullable String token, String tokenSetting, Duration timeout, Tenon tenon) {
    URI uri = parse(address);
    if (token != null && !token.matches("[A-Za-z0-9._~+/=-]+")) {
      throw RegistryException.misuse("the token must be one word, without \"Bearer\" before it");
    }
    if (token != null
        && uri.getScheme().equals("http")
        && !uri.getHost().matches("localhost|127(\\.[0-9]+){3}|\\[::1]")) {
      throw RegistryException.misuse("a token is sent to another machine only over https");
    }
    this.api = address.replaceFirst("(/api/v1)?/*$", "") + "/api/v1";
    this.token = token;
    this.tokenSetting = tokenSetting;
    this.timeout = timeout;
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
        throw RegistryException.misuse(expected);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw RegistryException.misuse(expected);
    }
  }

  public Answer put(String name, int version, JsonValue contract, boolean dryRun) {
    return send("PUT", path(name) + "/versions/" + version, contract, dryRun);
  }

  /** Registers tools in one write, and answers for the last. One without a number is given one. */
  public Answer add(List<JsonValue> tools, boolean dryRun) {
    return send("POST", "/contracts", JsonValues.array(tools), dryRun);
  }

  /** Every version of a contract, oldest first. */
  public List<Version> versions(String name) {
    List<Version> versions = new ArrayList<>();
    String after = "";
    JsonObject page;
    do {
      page = object(get(path(name) + "?limit=1000" + after, tenon.limits().bytes()));
      if (!(page.get("versions") instanceof JsonArray listed) || listed.isEmpty()) {
        throw failure(200, page);
      }
      listed.forEach(each -> versions.add(Version.of(each.asJsonObject())));
      after = "&after=" + versions.get(versions.size() - 1).number();
    } while (page.containsKey("next"));
    return List.copyOf(versions);
  }

  /** One version's contract, without the registry's record of it. */
  public JsonObject contract(String name, int version) {
    JsonObject body = object(get(path(name) + "/versions/" + version, tenon.limits().bytes()));
    if (!body.containsKey("registration")) {
      throw failure(200, body);
    }
    return JsonValues.JSON
        .createObjectBuilder(body)
        .remove("registration")
        .remove("withdrawn")
        .build();
  }

  /** The files of an export, by name. */
  public Map<String, byte[]> export() {
    Map<String, byte[]> files = new HashMap<>();
    int left = 4 * EXPORT_BYTES;
    try (var zip = new ZipInputStream(new ByteArrayInputStream(get("/export", EXPORT_BYTES)))) {
      // The index is last, so an export that is too large lacks it.
      for (ZipEntry entry = zip.getNextEntry();
          entry != null && left > 0;
          entry = zip.getNextEntry()) {
        byte[] content = zip.readNBytes(left);
        left -= content.length;
        files.put(entry.getName(), content);
      }
    } catch (IOException e) {
      files.clear();
    }
    if (left == 0 || !files.containsKey("index.ndjson")) {
      throw new RegistryException(api + " gave an export that is incomplete or too large", 200);
    }
    return files;
  }

  /** The registered schemas by their {@code $id}. Only an export has them, so this is slow. */
  public Map<String, JsonValue> schemas() {
    Map<String, byte[]> files = export();
    byte[] index = requireNonNull(files.get("index.ndjson"));
    return new String(index, UTF_8)
        .lines()
        .map(line -> object(line.getBytes(UTF_8)))
        .filter(line -> line.containsKey("$id"))
        .collect(
            toMap(
                line -> line.getString("$id"),
                line -> tenon.parse(requireNonNull(files.get(line.getString("file"))))));
  }

  private static String path(String name) {
    return "/contracts/"
        + URLEncoder.encode(name, UTF_8).replace("+", "%20").replace("..", "%2E%2E");
  }

  private byte[] get(String path, int mostBytes) {
    Response response = exchange(HttpRequest.newBuilder(URI.create(api + path)), mostBytes);
    if (response.status != 200) {
      throw failure(response.status, object(response.body.toByteArray()));
    }
    return response.body.toByteArray();
  }

  private Answer send(String method, String path, JsonValue sent, boolean dryRun) {
    Response response =
        exchange(
            HttpRequest.newBuilder(URI.create(api + path + (dryRun ? "?dryRun=true" : "")))
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofByteArray(JsonValues.bytes(sent))),
            tenon.limits().bytes());
    return answer(response.status, object(response.body.toByteArray()));
  }

  private record Response(int status, ByteArrayOutputStream body) {}

  /** A request's own time-out ends with the headers. This one also covers a body that stalls. */
  private Response exchange(HttpRequest.Builder request, int mostBytes) {
    if (token != null) {
      request.header("Authorization", "Bearer " + token);
    }
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    Future<HttpResponse<Void>> response =
        http.sendAsync(
            request.build(),
            HttpResponse.BodyHandlers.ofByteArrayConsumer(
                part ->
                    part.filter(bytes -> body.size() <= mostBytes).ifPresent(body::writeBytes)));
    try {
      return new Response(response.get(timeout.toMillis(), MILLISECONDS).statusCode(), body);
    } catch (ExecutionException e) {
      throw unreachable(
          requireNonNullElse(requireNonNullElse(e.getCause(), e).getMessage(), "no connection"));
    } catch (TimeoutException e) {
      throw unreachable("no answer in " + timeout.toSeconds() + " s");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw unreachable("interrupted");
    } finally {
      response.cancel(true);
    }
  }

  private RegistryException unreachable(String cause) {
    return new RegistryException(api + " cannot be reached: " + cause, RegistryException.NO_ANSWER);
  }

  private Answer answer(int status, JsonObject body) {
    if (status == 200
        && body.get("results") instanceof JsonArray all
        && !all.isEmpty()
        && all.get(all.size() - 1) instanceof JsonObject one) {
      return answer(one.getInt("status", status), one);
    }
    boolean accepted = status / 100 == 2 && body.get("outcome") instanceof JsonString;
    if (accepted
        || (REFUSALS.contains(status)
            && !body.getString("code", "not_found").equals("not_found"))) {
      return new Answer(accepted, body);
    }
    throw failure(status, body);
  }

  private RegistryException failure(int status, JsonObject body) {
    String cause = body.getString("detail", "this does not look like a Tenon server");
    if (status / 100 == 3) {
      cause = "redirects are not followed; give the registry's own address";
    } else if (status == 401 || status == 403) {
      cause =
          body.getString("detail", "access is denied")
              + (token == null ? "; set " + tokenSetting : "");
    }
    return new RegistryException(api + " answered " + status + ": " + cause, status);
  }

  private JsonObject object(byte[] body) {
    try {
      return tenon.parse(body) instanceof JsonObject object ? object : JsonValue.EMPTY_JSON_OBJECT;
    } catch (TenonException e) {
      return JsonValue.EMPTY_JSON_OBJECT;
    }
  }
}
