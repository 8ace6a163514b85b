package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.JsonWriter;
import jakarta.json.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;

/** One contract and the documents that it is timed on, all with the same label. */
record Sample(String id, JsonObject contract, List<byte[]> documents, boolean valid) {
  private static final Tenon TENON = Tenon.builder().onlyPlugins().build();

  /** The documents that a row uses. */
  enum Source {
    VALID_TOOL_CALLS("corpus.jsonl.gz", "tools", true),
    INVALID_TOOL_CALLS("corpus.jsonl.gz", "tools", false),
    CONFIGURATION_FILES("documents.jsonl.gz", "", true),
    VALID_GENERAL("corpus.jsonl.gz", "general", true),
    INVALID("corpus.jsonl.gz", "", false),
    VALID("corpus.jsonl.gz", "", true);

    private final String file;
    private final String set;
    private final boolean valid;

    Source(String file, String set, boolean valid) {
      this.file = file;
      this.set = set;
      this.valid = valid;
    }

    List<Sample> read(Path data) throws IOException {
      JsonReader reader = new JsonReader(Limits.DEFAULTS);
      try (BufferedReader lines =
          new BufferedReader(
              new InputStreamReader(
                  new GZIPInputStream(Files.newInputStream(data.resolve(file))), UTF_8))) {
        return lines
            .lines()
            .map(line -> reader.read(line).asJsonObject())
            .filter(entry -> set.isEmpty() || entry.getString("set").equals(set))
            .map(this::sample)
            .filter(sample -> !sample.documents.isEmpty())
            .toList();
      }
    }

    private Sample sample(JsonObject entry) {
      List<byte[]> documents =
          entry.getJsonArray("tests").getValuesAs(JsonObject.class).stream()
              .filter(test -> test.getBoolean("valid") == valid)
              .map(test -> JsonWriter.bytes(requireNonNull(test.get("data"))))
              .toList();
      return new Sample(entry.getString("id"), entry.getJsonObject("contract"), documents, valid);
    }
  }

  byte[] schema() {
    return JsonWriter.bytes(TENON.document(contract).contract().schema());
  }

  boolean assertsFormats() {
    return TENON.document(contract).contract().assertFormats();
  }
}
