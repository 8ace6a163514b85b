package dev.tenon.testkit;

import dev.tenon.api.GatewayOptions;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.JsonParts;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A client's request and the upstream's answers, in the form that {@link ProtocolSuite} gives. */
record ExchangeCase(Path file, JsonObject json) {
  private static final Set<String> NEEDED = Set.of("profile", "path", "answers");
  private static final Set<String> OPTIONAL =
      Set.of("about", "request", "method", "attempts", "contracts", "hostValues");

  ExchangeCase {
    if (!json.keySet().containsAll(NEEDED)
        || !json.keySet().stream()
            .allMatch(key -> NEEDED.contains(key) || OPTIONAL.contains(key))) {
      throw new IllegalArgumentException(
          "%s needs %s, and may have %s; it has %s"
              .formatted(file, NEEDED, OPTIONAL, json.keySet()));
    }
  }

  static List<ExchangeCase> in(Path folder) throws IOException {
    List<ExchangeCase> cases = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".json")).sorted().toList()) {
        try {
          cases.add(new ExchangeCase(file, Json.read(Files.readAllBytes(file)).asJsonObject()));
        } catch (TenonException e) {
          throw new IOException(file + ": " + e.problem(), e);
        }
      }
    }
    return cases;
  }

  String name() {
    return String.valueOf(file.getFileName()).replaceFirst("\\.json$", "");
  }

  Path transcript() {
    return file.resolveSibling(name() + ".txt");
  }

  String method() {
    return json.getString("method", "POST");
  }

  String path() {
    return json.getString("path");
  }

  JsonObject request() {
    return Json.members(json, "request");
  }

  byte[] requestBytes() {
    return bytes(json, "request");
  }

  /** A member's JSON text, or its content if it is a string. */
  static byte[] bytes(JsonObject parent, String name) {
    return JsonValues.utf8(JsonParts.text(parent, name));
  }

  JsonObject hostValues() {
    return Json.members(json, "hostValues");
  }

  GatewayOptions options() {
    return new GatewayOptions(
        json.getString("profile"),
        json.getInt("attempts", GatewayOptions.DEFAULT_ATTEMPTS),
        true,
        GatewayOptions.DEFAULT_BYTES,
        name -> Optional.ofNullable(Json.members(json, "contracts").get(name)));
  }

  List<JsonObject> answers() {
    return json.getJsonArray("answers").getValuesAs(JsonObject.class);
  }

  ExchangeCase with(Object... members) {
    return new ExchangeCase(file, Json.with(json, members));
  }

  /** The text of each event of an answer, with its blank line. */
  static List<String> events(JsonObject answer) {
    return Json.items(answer, "events").stream().map(event -> lines(event) + "\n\n").toList();
  }

  private static String lines(JsonValue event) {
    if (event instanceof JsonString text) {
      return text.getString();
    }
    String type = event.asJsonObject().getString("type", "");
    return (type.isEmpty() ? "" : "event: " + type + "\n") + "data: " + JsonValues.text(event);
  }
}
