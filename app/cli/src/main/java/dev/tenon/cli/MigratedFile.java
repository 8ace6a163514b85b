package dev.tenon.cli;

import dev.tenon.api.Code;
import dev.tenon.cli.read.Failure;
import dev.tenon.cli.read.Format;
import dev.tenon.cli.read.Input;
import dev.tenon.cli.read.Place;
import dev.tenon.cli.read.RawLines;
import dev.tenon.cli.write.Answers;
import dev.tenon.cli.write.AtomicFile;
import dev.tenon.engine.json.JsonWriter;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;

/** Writes a migration's result to disk so that no failure, at any moment, loses data. */
final class MigratedFile {
  private final Session session;
  private final Judging judging;

  /** What became of the files, in words. */
  private final List<String> outcome = new ArrayList<>();

  MigratedFile(Session session, Judging judging) {
    this.session = session;
    this.judging = judging;
  }

  /** Writes what migrates to another file. */
  List<String> write(Input input, String name) throws IOException {
    Path source = input.path();
    boolean rereadable = source != null && Files.isRegularFile(source);
    Path target = session.output(name);
    // A pipe has no permissions to copy, and a temporary file's are private.
    Path model = rereadable ? source : Files.createTempFile("tenon-", null);
    try (AtomicFile result = new AtomicFile(target, model)) {
      if (rereadable || input.format() != Format.NDJSON) {
        migrate(input, result, name);
      } else {
        migrateStream(input, result, name);
      }
      if (judging.passed() > 0 || judging.rejected() == 0) {
        if (!rereadable && Files.exists(target)) {
          // The pipe may have come from this very file.
          outcome.add("The earlier " + name + " is " + name + AtomicFile.backUp(target));
        }
        result.commit();
        outcome.add(0, "Wrote " + name);
      }
    } finally {
      if (!rereadable && model != null) {
        Files.deleteIfExists(model);
      }
    }
    return outcome;
  }

  /** Replaces the input, if all of it migrates. */
  List<String> replace(Input input) throws IOException {
    Path file = input.path();
    if (file == null || input.format() == Format.YAML) {
      throw Failure.misuse("--in-place needs a JSON or NDJSON file; use --output");
    }
    BasicFileAttributes before = Files.readAttributes(file, BasicFileAttributes.class);
    try (AtomicFile result = new AtomicFile(file, null)) {
      migrate(input, result, input.name());
      if (judging.rejected() > 0) {
        outcome.add(input.name() + " is unchanged");
        return outcome;
      }
      String suffix = AtomicFile.backUp(file);
      if (Files.size(file) != before.size()
          || !Files.getLastModifiedTime(file).equals(before.lastModifiedTime())) {
        throw Failure.at(
            Place.of(input.name()),
            Code.INVALID_REQUEST,
            "the file changed during the run, and is not replaced");
      }
      result.commit();
      outcome.add("Replaced " + input.name() + "; the original is " + input.name() + suffix);
    }
    return outcome;
  }

  /** Rejected lines are copied from the input, which a pipe gives only once. */
  private void migrateStream(Input input, AtomicFile result, String name) throws IOException {
    Path copy = Files.createTempFile("tenon-", ".ndjson");
    copy.toFile().deleteOnExit();
    try (InputStream in = input.bytes().get();
        OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
      migrate(
          new Input(input.name(), copy, input.format(), () -> Files.newInputStream(copy)),
          result,
          name);
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  private void migrate(Input input, AtomicFile result, String name) throws IOException {
    if (input.format() != Format.NDJSON) {
      judging.run(
          input,
          false,
          (line, verdict) -> {
            JsonValue instance = Results.of(verdict);
            if (instance != null) {
              boolean asLine = name.matches("(?is).*\\.(ndjson|jsonl)");
              result
                  .out()
                  .write(
                      JsonWriter.utf8(
                          asLine ? JsonWriter.text(instance) + "\n" : Answers.pretty(instance)));
            }
          });
      return;
    }
    // An earlier run's rejected lines may be the only copy of them.
    int number = 1;
    while (Files.exists(session.output(rejectsName(name, number)), LinkOption.NOFOLLOW_LINKS)) {
      number++;
    }
    String rejectsName = rejectsName(name, number);
    Path rejectsPath = session.output(rejectsName);
    try (AtomicFile rejects = new AtomicFile(rejectsPath, input.path());
        RawLines lines = new RawLines(input, rejects.out())) {
      judging.run(
          input,
          false,
          (line, verdict) -> {
            JsonValue instance = Results.of(verdict);
            if (instance != null) {
              result.out().write(Results.line(instance));
              result.out().write('\n');
            } else {
              lines.copy(line);
            }
          });
      // Before the result, so that a result never stands without the lines that it lacks.
      if (judging.rejected() > 0) {
        rejects.commit();
        outcome.add("Kept the rejected lines in " + rejectsName);
      } else if (number > 1) {
        outcome.add(rejectsName(name, 1) + " is from an earlier run");
      }
    }
  }

  private static String rejectsName(String output, int number) {
    return output.replaceFirst(
        "(?i)(\\.(ndjson|jsonl))?$", ".rejected" + (number > 1 ? "." + number : "") + "$1");
  }
}
