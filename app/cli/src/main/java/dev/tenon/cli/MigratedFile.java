package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Verdict;
import dev.tenon.cli.write.AtomicFile;
import dev.tenon.cli.write.JsonFormat;
import dev.tenon.cli.write.LineCopier;
import dev.tenon.cli.write.Printer;
import dev.tenon.cli.write.RecordWriter;
import dev.tenon.files.FileFormat;
import dev.tenon.files.InputException;
import dev.tenon.files.InputFile;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a migration's result to disk so that no failure, at any moment, loses data. */
final class MigratedFile {
  private final CommandContext context;
  private final InstanceProcessor processor;

  /** What became of the files, in words. */
  private final List<String> outcome = new ArrayList<>();

  MigratedFile(CommandContext context, InstanceProcessor processor) {
    this.context = context;
    this.processor = processor;
  }

  /** Writes the results to that file, or else prints them unless the answers are printed. */
  List<String> send(InputFile input, @Nullable String output, boolean json) throws IOException {
    if (output != null && !output.equals("-")) {
      return write(input, output);
    }
    if (json) {
      processor.run(input, false, (line, verdict) -> () -> {});
    } else {
      print(input, context.printer);
    }
    return outcome;
  }

  private void print(InputFile input, Printer printer) throws IOException {
    // Whether a comma follows an item is known only when the next result comes.
    Deque<String> held = new ArrayDeque<>(1);
    processor.run(
        input,
        false,
        (line, verdict) -> {
          JsonValue result = result(verdict);
          if (result == null) {
            return () -> {};
          }
          if (line == null) {
            return () -> printer.pretty(result);
          }
          byte[] text = JsonValues.bytes(result);
          if (!processor.isInArray()) {
            return () -> printer.line(text);
          }
          return () -> {
            printer.line(held.isEmpty() ? "[" : held.remove() + ",");
            held.add(new String(text, UTF_8));
          };
        });
    if (processor.isInArray()) {
      held.forEach(printer::line);
      printer.line(held.isEmpty() ? "[]" : "]");
    }
  }

  /** The instance in either form of answer; null in a rejection. */
  private static @Nullable JsonValue result(Verdict verdict) {
    if (verdict instanceof Verdict.Migrated migrated) {
      return migrated.instance();
    }
    return verdict instanceof Verdict.Accepted accepted ? accepted.instance() : null;
  }

  private List<String> write(InputFile input, String name) throws IOException {
    Path source = input.path();
    boolean rereadable = source != null && Files.isRegularFile(source);
    Path target = context.output(name);
    // A pipe has no permissions to copy, and a temporary file's are private.
    Path model = rereadable ? source : Files.createTempFile("tenon-", null);
    try (AtomicFile result = new AtomicFile(target, model)) {
      if (rereadable || processor.isInArray() || !processor.streams(input)) {
        migrate(input, result, name, model);
      } else {
        migrateStream(input, result, name);
      }
      if (processor.passed() > 0 || processor.rejected() == 0) {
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
  List<String> replace(InputFile input) throws IOException {
    Path file = input.path();
    if (file == null || input.format() == FileFormat.YAML) {
      throw InputException.misuse("--in-place needs a JSON or NDJSON file; use --output");
    }
    BasicFileAttributes before = Files.readAttributes(file, BasicFileAttributes.class);
    try (AtomicFile result = new AtomicFile(file, null)) {
      migrate(input, result, input.name(), file);
      if (processor.rejected() > 0) {
        outcome.add(input.name() + " is unchanged");
        return outcome;
      }
      String suffix = AtomicFile.backUp(file);
      if (Files.size(file) != before.size()
          || !Files.getLastModifiedTime(file).equals(before.lastModifiedTime())) {
        throw InputException.misuse(
            input.name(), "the file changed during the run, and is not replaced");
      }
      result.commit();
      outcome.add("Replaced " + input.name() + "; the original is " + input.name() + suffix);
    }
    return outcome;
  }

  /** Rejected lines are copied from the input, which a pipe gives only once. */
  private void migrateStream(InputFile input, AtomicFile result, String name) throws IOException {
    Path copy = Files.createTempFile("tenon-", ".ndjson");
    copy.toFile().deleteOnExit();
    try (InputStream in = input.bytes().get();
        OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
      migrate(
          new InputFile(input.name(), copy, input.format(), () -> Files.newInputStream(copy)),
          result,
          name,
          copy);
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  private void migrate(InputFile input, AtomicFile result, String name, @Nullable Path model)
      throws IOException {
    if (!processor.streams(input)) {
      processor.run(
          input,
          false,
          (line, verdict) ->
              () -> {
                JsonValue instance = result(verdict);
                if (instance != null) {
                  result
                      .out()
                      .write(
                          JsonValues.utf8(
                              isNdjson(name)
                                  ? JsonValues.text(instance) + "\n"
                                  : JsonFormat.pretty(instance)));
                }
              });
      return;
    }
    // An earlier run's rejected lines may be the only copy of them.
    int number = 1;
    while (Files.exists(context.output(rejectsName(name, number)), LinkOption.NOFOLLOW_LINKS)) {
      number++;
    }
    String rejectsName = rejectsName(name, number);
    Path rejectsPath = context.output(rejectsName);
    boolean array = processor.isInArray();
    // With --in-place the file keeps its form, whatever it is called.
    RecordWriter results =
        new RecordWriter(result.out(), array && (!isNdjson(name) || name.equals(input.name())));
    try (AtomicFile rejects = new AtomicFile(rejectsPath, model);
        LineCopier lines = array ? null : new LineCopier(input, rejects.out())) {
      RecordWriter rejectedItems = new RecordWriter(rejects.out(), array);
      processor.run(
          input,
          false,
          (line, verdict) -> {
            JsonValue instance = result(verdict);
            if (instance != null) {
              byte[] text = JsonValues.bytes(instance);
              return () -> results.write(text);
            }
            return lines != null
                ? () -> lines.copy(requireNonNull(line).number())
                : () -> rejectedItems.write(requireNonNull(requireNonNull(line).text()));
          });
      results.finish();
      rejectedItems.finish();
      // Before the result, so that a result never stands without the lines that it lacks.
      if (processor.rejected() > 0) {
        rejects.commit();
        outcome.add("Kept the rejected " + (array ? "records" : "lines") + " in " + rejectsName);
      } else if (number > 1) {
        outcome.add(rejectsName(name, 1) + " is from an earlier run");
      }
    }
  }

  private static boolean isNdjson(String name) {
    return FileFormat.of(name).orElse(null) == FileFormat.NDJSON;
  }

  private String rejectsName(String output, int number) {
    String mark = ".rejected" + (number > 1 ? "." + number : "");
    return processor.isInArray()
        ? output.replaceFirst("(?i)(\\.(ndjson|jsonl?))?$", mark + ".json")
        : output.replaceFirst("(?i)(\\.(ndjson|jsonl))?$", mark + "$1");
  }
}
