package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.cli.read.Document;
import dev.tenon.cli.read.Failure;
import dev.tenon.cli.read.Format;
import dev.tenon.cli.read.Input;
import dev.tenon.cli.read.Place;
import dev.tenon.cli.write.Answers;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.stream.Batches;
import dev.tenon.engine.stream.Records;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gives every instance of some inputs a verdict, and prints the rejections with their places. */
final class Judging {
  /** Takes each verdict. The line is 0 for a file that is one instance. */
  interface Outcome {
    void accept(long line, Verdict verdict) throws IOException;
  }

  private static final int LONG_FILE = 1 << 20;

  /** The one thread that reads and writes cannot keep more busy. */
  private static final int MOST_THREADS = 4;

  private final Session session;
  private final boolean json;
  private final Supplier<Function<byte[], Verdict>> judges;
  private final Function<Violation, String> wording;
  private long passed;
  private long rejected;

  /** Takes each thread's operation on JSON text, and the way to put an error into words. */
  Judging(
      Session session,
      boolean json,
      Supplier<Function<byte[], Verdict>> judges,
      Function<Violation, String> wording) {
    this.session = session;
    this.json = json;
    this.judges = judges;
    this.wording = wording;
  }

  long passed() {
    return passed;
  }

  long rejected() {
    return rejected;
  }

  /** Answers one input. JSON answers name its file if {@code named} is set. */
  void run(Input input, boolean named, Outcome outcome) throws IOException {
    String file = named ? input.name() : null;
    if (input.format() == Format.NDJSON) {
      lines(input, file, outcome);
    } else {
      outcome.accept(0, document(input, file));
    }
  }

  private void lines(Input input, @Nullable String file, Outcome outcome) throws IOException {
    long before = passed + rejected;
    ByteArrayOutputStream answer = new ByteArrayOutputStream();
    Records.Sink answers =
        Records.ndjson(answer, verdict -> JsonWriter.utf8(Answers.json(verdict)));
    Records.Sink sink =
        (line, verdict, last) -> {
          count(verdict);
          if (json) {
            answer.reset();
            answers.accept(line, verdict, last);
            session.report.answerText(file, answer.toString(UTF_8).strip());
          } else if (verdict instanceof Verdict.Rejected rejection) {
            explain(rejection, pointer -> new Place(input.name(), line.number(), 0));
            if (rejection.getCode() == Code.INVALID_JSON && passed + rejected == before + 1) {
              session.printer.note(
                  "  NDJSON has one whole value on each line, ended by LF or CRLF");
            }
          }
          outcome.accept(line.number(), verdict);
        };
    int limit = session.reader.limits().bytes();
    int threads = threads(input);
    try (InputStream in = input.utf8()) {
      if (threads > 1) {
        Batches.answer(in, limit, judges, threads, sink);
      } else {
        Records.answer(in, limit, judges.get(), sink);
      }
    } catch (CharacterCodingException e) {
      throw Failure.of(e, input.name());
    }
    if (passed + rejected == before) {
      session.printer.note(input.name() + ": there are no records");
    }
  }

  /** More than one only for a long file: what writes into a pipe may be waiting for its answers. */
  private static int threads(Input input) throws IOException {
    Path file = input.path();
    return file != null && Files.isRegularFile(file) && Files.size(file) > LONG_FILE
        ? Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors())
        : 1;
  }

  private Verdict document(Input input, @Nullable String file) {
    Verdict verdict;
    Function<String, Place> places;
    JsonValue feedback = null;
    try {
      byte[] text = input.text(session.reader.limits().bytes());
      Document yaml =
          input.format() == Format.YAML ? Document.instance(input, text, session.reader) : null;
      verdict = judged(yaml == null ? text : JsonWriter.bytes(yaml.value()));
      places = pointer -> Place.of(input.name());
      if (!json && verdict instanceof Verdict.Rejected found) {
        feedback = found.feedback();
        Document read = yaml == null ? Document.instance(input, text, session.reader) : yaml;
        places = read::place;
      }
    } catch (Failure e) {
      // Data that cannot be parsed is rejected. A file that cannot be opened is misuse.
      if (e.problem().code() == Code.INVALID_REQUEST) {
        throw e;
      }
      verdict = new Verdict.Rejected(rejection(e.problem()).errors(), false, null, feedback);
      places = pointer -> requireNonNull(e.place());
    }
    count(verdict);
    if (json) {
      session.report.answer(file, verdict);
    } else if (verdict instanceof Verdict.Rejected rejection) {
      explain(rejection, places);
    }
    return verdict;
  }

  private Verdict judged(byte[] text) {
    try {
      return judges.get().apply(text);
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

  private void count(Verdict verdict) {
    if (verdict instanceof Verdict.Rejected) {
      rejected++;
      session.report.reject();
    } else {
      passed++;
    }
    session.printer.progress(passed + rejected, "instances");
  }

  private void explain(Verdict.Rejected rejection, Function<String, Place> places) {
    Verdict.Stage stage = rejection.stage();
    String during = stage == null ? "" : Answers.word(stage) + ": ";
    for (Violation error : rejection.errors()) {
      session.printer.note(places.apply(error.pointer()) + ": " + during + wording.apply(error));
    }
    if (rejection.truncated()) {
      session.printer.note(places.apply("") + ": there are more errors");
    }
  }
}
