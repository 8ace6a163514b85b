package dev.tenon.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * What inputs start from.
 *
 * @param exchanges the protocols' file cases
 * @param spellings schemas as generators and SDKs write them
 */
record Seeds(List<JsonValue> contracts, List<JsonObject> exchanges, List<JsonValue> spellings) {
  private static final List<String> OWN =
      List.of(
          "examples/contracts",
          "vendor-profiles/cases",
          "vendor-profiles/anthropic-strict/src/test/exchanges",
          "vendor-profiles/gemini/src/test/exchanges",
          "vendor-profiles/openai-strict/src/test/exchanges",
          "app/engine/src/test/resources",
          "app/lint-rules/src/test/resources");
  static final int MAX_TEXT = 3000;

  /** The small contracts in the project's examples and tests, and in the public data if present. */
  static Seeds read(Path root, Path data) throws IOException {
    Seeds seeds = new Seeds(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (Path folder :
        Stream.concat(OWN.stream().map(root::resolve), Stream.of(data))
            .filter(Files::exists)
            .toList()) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted().toList()) {
          seeds.readFile(file);
        }
      }
    }
    return seeds;
  }

  private void readFile(Path file) throws IOException {
    if (file.toString().endsWith(".json")) {
      gather(Files.readAllBytes(file));
    } else if (file.endsWith("corpus.jsonl.gz")) {
      try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
        new String(in.readAllBytes(), UTF_8).lines().forEach(line -> gather(line.getBytes(UTF_8)));
      }
    }
  }

  private void gather(byte[] text) {
    Library.unlessRefused(() -> Library.TENON.parse(text)).ifPresent(this::gather);
  }

  private void gather(JsonValue value) {
    if (value instanceof JsonObject object
        && object.keySet().containsAll(List.of("path", "answers"))) {
      exchanges.add(object);
    } else if (value instanceof JsonObject object
        && object.containsKey("about")
        && object.containsKey("parameters")) {
      spellings.add(Library.member(object, "parameters"));
    } else if (value instanceof JsonObject object
        && object.get("schema") instanceof JsonObject schema) {
      JsonValue contract =
          object.containsKey("name")
              ? object
              : Trees.object().add("name", "t").add("schema", schema).build();
      if (JsonWriter.bytes(contract).length <= MAX_TEXT) {
        contracts.add(contract);
      }
    } else if (value instanceof JsonObject object) {
      object.values().forEach(this::gather);
    } else if (value instanceof JsonArray array) {
      array.forEach(this::gather);
    }
  }

  /** A random contract, or a seed that has most likely been edited. */
  JsonValue contract(Dice dice) {
    if (contracts.isEmpty() || dice.oneIn(2)) {
      return new Schemas(dice).contract();
    }
    return dice.oneIn(4) ? dice.pick(contracts) : Edits.ofContract(dice.pick(contracts), dice);
  }
}
