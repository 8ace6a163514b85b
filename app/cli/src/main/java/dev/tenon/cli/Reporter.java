package dev.tenon.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Problem;
import dev.tenon.api.Violation;
import dev.tenon.cli.write.JsonFormat;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.FilePosition;
import dev.tenon.files.InputException;
import org.jspecify.annotations.Nullable;

/** Prints answers and failures, for people or as JSON, and keeps the run's exit status. */
final class Reporter {
  private final Printer printer;
  private final boolean json;
  private int status = BaseCommand.FINE;

  Reporter(Printer printer, boolean json) {
    this.printer = printer;
    this.json = json;
  }

  int status() {
    return status;
  }

  /** Passes on the exit status of another program. */
  void endWith(int status) {
    this.status = status;
  }

  void reject() {
    status = Math.max(status, BaseCommand.REJECTED);
  }

  /** Prints a REST answer on one line. Among several, it starts with its {@code file}. */
  void answer(@Nullable String file, Object answer) {
    answerText(file, JsonFormat.json(answer));
  }

  void answerText(@Nullable String file, String object) {
    answerText("file", file, object);
  }

  /** Prints a JSON object that starts with this member, if there is a value for it. */
  void answerText(String member, @Nullable String value, String object) {
    printer.line(
        value == null
            ? object
            : "{\"" + member + "\":" + JsonValues.quote(value) + "," + object.substring(1));
  }

  void failure(InputException failure) {
    Problem problem = failure.problem();
    FilePosition place = failure.place();
    status =
        Math.max(
            status,
            problem.code() == Code.NOT_COMPILABLE ? BaseCommand.REJECTED : BaseCommand.MISUSE);
    if (!json) {
      printer.note((place == null ? "tenon" : place) + ": " + problem.detail());
    } else if (place == null || place.line() == 0) {
      answer(place == null ? null : place.file(), problem);
    } else {
      answer(
          place.file(),
          new Problem(
              problem.code(),
              problem.detail(),
              problem.pointer(),
              (int) place.line(),
              place.column()));
    }
  }

  /** One error in words: its pointer, its message and the keyword, rule or code behind it. */
  static String describe(Violation error) {
    String kind =
        requireNonNullElse(
            error.rule(), requireNonNullElse(error.keyword(), JsonValues.word(error.code())));
    return (error.pointer().isEmpty() ? "" : error.pointer() + ": ")
        + error.message()
        + " ["
        + kind
        + "]";
  }

  /** A change or a finding in words, after its place. */
  static String describe(FilePosition place, Enum<?> kind, String message, String rule) {
    return "%s: %s: %s [%s]".formatted(place, JsonValues.word(kind), message, rule);
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }
}
