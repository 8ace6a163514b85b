package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.tenon.api.Tenon;
import dev.tenon.engine.base.json.JsonWriter;
import jakarta.json.JsonObject;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** One contract and the documents that it is timed on, all with the same label. */
record Sample(String id, JsonObject contract, List<byte[]> documents, boolean valid) {
  private static final Tenon TENON = Tenon.builder().onlyPlugins().build();

  /** The documents that a row uses. */
  enum Source {
    VALID_TOOL_CALLS("corpus.jsonl.gz", "tools", true),
    INDENTED_TOOL_CALLS("corpus.jsonl.gz", "tools", true),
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
      return entries(data.resolve(file))
          .filter(entry -> set.isEmpty() || entry.getString("set").equals(set))
          .map(this::sample)
          .filter(sample -> !sample.documents.isEmpty())
          .toList();
    }

    private Sample sample(JsonObject entry) {
      List<byte[]> documents =
          entry.getJsonArray("tests").getValuesAs(JsonObject.class).stream()
              .filter(test -> test.getBoolean("valid") == valid)
              .map(test -> JsonWriter.bytes(requireNonNull(test.get("data"))))
              .map(json -> this == INDENTED_TOOL_CALLS ? indented(json) : json)
              .toList();
      return new Sample(entry.getString("id"), entry.getJsonObject("contract"), documents, valid);
    }
  }

  /** The text as JavaScript and Python lay it out when they are asked to indent by two. */
  private static byte[] indented(byte[] json) {
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withObjectEmptySeparator("")
            .withArrayEmptySeparator("");
    JsonFactory jackson = new JsonFactory();
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    try (JsonParser in = jackson.createParser(json);
        JsonGenerator out = jackson.createGenerator(text)) {
      out.setPrettyPrinter(
          new DefaultPrettyPrinter(separators).withObjectIndenter(lines).withArrayIndenter(lines));
      while (in.nextToken() != null) {
        out.copyCurrentEventExact(in);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toByteArray();
  }

  /** The objects of a compressed NDJSON file. */
  static Stream<JsonObject> entries(Path file) throws IOException {
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
      return new String(in.readAllBytes(), UTF_8)
          .lines()
          .map(line -> TENON.parse(line.getBytes(UTF_8)).asJsonObject());
    }
  }

  byte[] schema() {
    return JsonWriter.bytes(TENON.document(contract).contract().schema());
  }

  boolean assertsFormats() {
    return TENON.document(contract).contract().assertFormats();
  }
}
