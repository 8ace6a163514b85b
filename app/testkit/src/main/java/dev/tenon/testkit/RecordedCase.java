package dev.tenon.testkit;

import static dev.tenon.testkit.Json.object;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Change;
import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.JsonValues;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A folder that holds a {@code case.json} and, for each revision, what it gave when it was
 * recorded.
 */
record RecordedCase(Path folder) {
  static List<RecordedCase> in(Path cases) throws IOException {
    if (!Files.isDirectory(cases)) {
      return List.of();
    }
    try (Stream<Path> folders = Files.list(cases)) {
      return folders.filter(Files::isDirectory).sorted().map(RecordedCase::new).toList();
    }
  }

  String name() {
    return String.valueOf(folder.getFileName());
  }

  /** The {@code id@revision} of each result that has been recorded for a profile. */
  List<String> recordedFor(String id) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .map(file -> String.valueOf(file.getFileName()).replaceFirst("\\.json$", ""))
          .filter(name -> name.startsWith(id + "@"))
          .sorted()
          .toList();
    }
  }

  void check(RevisionUnderTest tested, boolean record) throws IOException {
    Path file = folder.resolve(tested.name() + ".json");
    JsonObject expected = Files.exists(file) ? read(file) : object();
    String actual =
        Json.readable(
            run(tested, new ContractCase(name(), read(folder.resolve("case.json"))), expected));
    if (record) {
      Files.writeString(file, actual);
      return;
    }
    String flag = "-Dtenon.record=" + tested.revision().id();
    assertTrue(Files.exists(file), () -> file + " is missing; record it with " + flag);
    assertEquals(
        Json.readable(expected),
        actual,
        () -> "%s differs. If the change is meant, record it with %s".formatted(file, flag));
  }

  private static JsonObject read(Path file) throws IOException {
    try {
      return Json.read(Files.readAllBytes(file)).asJsonObject();
    } catch (TenonException e) {
      throw new IOException(file + ": " + e.problem(), e);
    }
  }

  private static JsonObject run(RevisionUnderTest tested, ContractCase input, JsonObject expected) {
    ContractChecks checks;
    try {
      checks = new ContractChecks(tested, input.contract());
    } catch (TenonException e) {
      if (e.problem().code() != Code.NOT_COMPILABLE) {
        throw e;
      }
      return object("refused", e.problem().detail());
    }
    input.check(checks);
    CompileResult result = checks.result();
    return object(
        "schema", result.schema(),
        "envelopes", abridged(result.envelopes(), result.schema()),
        "changes", result.changes().stream().map(RecordedCase::change).toList(),
        "encoded",
            Stream.of("valid", "narrowed")
                .flatMap(label -> Json.items(input.json(), label).stream())
                .map(instance -> encoded(checks, instance))
                .toList(),
        "decoded",
            Json.items(expected, "decoded").stream()
                .map(pair -> decoded(checks, pair.asJsonObject().getValue("/answer")))
                .toList());
  }

  /** Leaves out the schema that each envelope repeats, so that the rest is easy to read. */
  private static JsonValue abridged(JsonValue envelope, JsonObject schema) {
    if (envelope.toString().equals(schema.toString())) {
      return Json.of("(the schema)");
    }
    if (!(envelope instanceof JsonObject members)) {
      return envelope;
    }
    Map<String, JsonValue> abridged = new LinkedHashMap<>();
    members.forEach((key, member) -> abridged.put(key, abridged(member, schema)));
    return Json.of(abridged);
  }

  private static String change(Change change) {
    return "#%s %s (%s): %s"
        .formatted(
            change.pointer(), JsonValues.word(change.effect()), change.rule(), change.message());
  }

  private static JsonObject encoded(ContractChecks checks, JsonValue instance) {
    return checks
        .roundTrip(instance)
        .map(answer -> object("instance", instance, "answer", answer))
        .orElseGet(
            () -> object("instance", instance, "rejected", JsonValues.word(Code.NOT_EXPRESSIBLE)));
  }

  private static JsonObject decoded(ContractChecks checks, JsonValue answer) {
    Verdict verdict = checks.judge(answer);
    return verdict instanceof Verdict.Rejected rejected
        ? object(
            "answer", answer,
            "rejected", JsonValues.word(rejected.getCode()),
            "pointer", rejected.getPointer(),
            "feedback", requireNonNull(rejected.feedback()))
        : object("answer", answer, "instance", ContractChecks.carried(verdict).orElseThrow());
  }
}
