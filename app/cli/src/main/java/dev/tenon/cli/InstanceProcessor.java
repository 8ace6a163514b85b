package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.ArrayItems;
import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.NdjsonLines;
import dev.tenon.api.Problem;
import dev.tenon.api.RecordSource;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.VerdictStream;
import dev.tenon.api.VerdictStream.Delivery;
import dev.tenon.api.Violation;
import dev.tenon.files.FileFormat;
import dev.tenon.files.FilePosition;
import dev.tenon.files.InputException;
import dev.tenon.files.InputFile;
import dev.tenon.files.ParsedFile;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gives every instance of some inputs a verdict, and prints the rejections with their places. */
final class InstanceProcessor {
  /**
   * Takes each verdict on any thread, and gives what is to be done in its turn. The line is null
   * for a file that is one instance.
   */
  interface VerdictHandler {
    Delivery prepare(NdjsonLines.@Nullable Line line, Verdict verdict);
  }

  private static final int LONG_FILE = 1 << 20;

  /** One thread reads and writes all lines, and cannot supply more workers than this. */
  private static final int MOST_THREADS = 4;

  private final CommandContext context;
  private final boolean json;
  private final Function<byte[], Verdict> judge;
  private final Function<Violation, String> wording;
  private int limit;
  private boolean inArray;
  private long passed;
  private long rejected;

  /**
   * Takes an operation on JSON text that is safe for many threads, and the way to put an error into
   * words.
   */
  InstanceProcessor(
      CommandContext context,
      boolean json,
      Function<byte[], Verdict> judge,
      Function<Violation, String> wording) {
    this.context = context;
    this.json = json;
    this.judge = judge;
    this.wording = wording;
    this.limit = context.tenon.limits().bytes();
  }

  /** Sets the bytes that one instance may have. */
  InstanceProcessor withLimit(int bytes) {
    limit = bytes;
    return this;
  }

  /** Sets whether an input is one JSON array of instances, whatever its name says. */
  InstanceProcessor inArray(boolean array) {
    inArray = array;
    return this;
  }

  boolean isInArray() {
    return inArray;
  }

  /** Whether the input is read one instance at a time. */
  boolean streams(InputFile input) {
    return inArray || input.format() == FileFormat.NDJSON;
  }

  long passed() {
    return passed;
  }

  long rejected() {
    return rejected;
  }

  /** Answers one input. JSON answers name its file if {@code named} is set. */
  void run(InputFile input, boolean named, VerdictHandler outcome) throws IOException {
    String file = named ? input.name() : null;
    if (streams(input)) {
      lines(input, file, outcome);
    } else {
      outcome.prepare(null, document(input, file)).run();
    }
  }

  private void lines(InputFile input, @Nullable String file, VerdictHandler outcome)
      throws IOException {
    long before = passed + rejected;
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    VerdictStream.Sink answers = VerdictStream.ndjson(answer);
    VerdictStream.PreparingSink sink =
        (line, verdict, last) -> {
          Delivery answered = json ? answers.prepare(line, verdict, last) : null;
          Delivery handled = outcome.prepare(line, verdict);
          // A migrated instance's tree is not kept until its turn.
          Verdict.Rejected rejection = verdict instanceof Verdict.Rejected found ? found : null;
          return () -> {
            count(rejection != null);
            if (answered != null) {
              answer.reset();
              answered.run();
              context.report.answerText(file, answer.toString(UTF_8).strip());
            } else if (rejection != null) {
              explainLine(input, line, rejection, passed + rejected == before + 1);
            }
            handled.run();
          };
        };
    try (InputStream in = input.utf8()) {
      RecordSource records = inArray ? items(in, input) : new NdjsonLines(in, limit);
      VerdictStream.answerEach(records, limit, judge, threads(input), sink);
    } catch (CharacterCodingException e) {
      throw InputException.of(e, input.name());
    }
    if (passed + rejected == before) {
      context.printer.note(input.name() + ": there are no records");
    }
  }

  private void explainLine(
      InputFile input, NdjsonLines.Line line, Verdict.Rejected rejection, boolean isFirst) {
    FilePosition place =
        inArray
            ? FilePosition.of(input.name() + ": record " + line.number())
            : new FilePosition(input.name(), line.number(), 0);
    explain(rejection, pointer -> place);
    if (!inArray && isFirst && rejection.getCode() == Code.INVALID_JSON) {
      context.printer.note("  NDJSON has one whole value on each line, ended by LF or CRLF");
    }
  }

  private RecordSource items(InputStream in, InputFile input) {
    ArrayItems items = new ArrayItems(in, limit);
    return () -> {
      try {
        return items.next();
      } catch (TenonException e) {
        Problem fault = e.problem();
        throw InputException.at(
            new FilePosition(input.name(), requireNonNull(fault.line()), 0),
            fault.code(),
            fault.detail());
      }
    };
  }

  /**
   * Only a long file gets several threads. They read ahead, and a program that writes into a pipe
   * may wait for each answer.
   */
  private static int threads(InputFile input) throws IOException {
    Path file = input.path();
    return file != null && Files.isRegularFile(file) && Files.size(file) > LONG_FILE
        ? Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors())
        : 1;
  }

  private Verdict document(InputFile input, @Nullable String file) {
    Verdict verdict;
    Function<String, FilePosition> places;
    JsonValue feedback = null;
    try {
      byte[] text = input.text(limit);
      ParsedFile yaml =
          input.format() == FileFormat.YAML
              ? ParsedFile.instance(input, text, context.tenon)
              : null;
      verdict = judged(yaml == null ? text : JsonValues.bytes(yaml.value()));
      places = pointer -> FilePosition.of(input.name());
      if (!json && verdict instanceof Verdict.Rejected found) {
        feedback = found.feedback();
        ParsedFile read = yaml == null ? ParsedFile.instance(input, text, context.tenon) : yaml;
        places = read::place;
      }
    } catch (InputException e) {
      // Data that cannot be parsed is rejected. A file that cannot be opened is misuse.
      if (e.problem().code() == Code.INVALID_REQUEST) {
        throw e;
      }
      verdict = new Verdict.Rejected(rejection(e.problem()).errors(), false, null, feedback);
      places = pointer -> requireNonNull(e.place());
    }
    count(verdict instanceof Verdict.Rejected);
    if (json) {
      context.report.answer(file, verdict);
    } else if (verdict instanceof Verdict.Rejected rejection) {
      explain(rejection, places);
    }
    return verdict;
  }

  private Verdict judged(byte[] text) {
    try {
      return judge.apply(text);
    } catch (TenonException e) {
      if (e.problem().code() != Code.INVALID_JSON && e.problem().code() != Code.LIMIT_EXCEEDED) {
        throw e;
      }
      return rejection(e.problem());
    }
  }

  private static Verdict.Rejected rejection(Problem problem) {
    return new Verdict.Rejected(new Violation(problem.code(), "", problem.detail()));
  }

  private void count(boolean isRejected) {
    if (isRejected) {
      rejected++;
      context.report.reject();
    } else {
      passed++;
    }
    context.printer.progress(passed + rejected, "instances");
  }

  private void explain(Verdict.Rejected rejection, Function<String, FilePosition> places) {
    Verdict.Stage stage = rejection.stage();
    String during = stage == null ? "" : JsonValues.word(stage) + ": ";
    for (Violation error : rejection.errors()) {
      context.printer.note(places.apply(error.pointer()) + ": " + during + wording.apply(error));
    }
    if (rejection.truncated()) {
      context.printer.note(places.apply("") + ": there are more errors");
    }
  }
}
