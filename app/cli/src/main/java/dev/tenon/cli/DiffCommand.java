package dev.tenon.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Compatibility;
import dev.tenon.api.Diff;
import dev.tenon.api.Difference;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.Violation;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FilePosition;
import dev.tenon.files.InputException;
import jakarta.json.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Compare two versions of a contract.")
final class DiffCommand extends BaseCommand {
  enum Direction {
    BACKWARD,
    FORWARD,
    BOTH,
    NONE
  }

  @Parameters(index = "0", paramLabel = "OLD", description = "The older contract.")
  String oldName = "";

  @Parameters(index = "1", paramLabel = "NEW", description = "The newer contract.")
  String newName = "";

  @Option(
      names = "--require",
      order = 1,
      paramLabel = "backward|forward|both|none",
      description = "What must be proved compatible for exit status 0. Default: backward.")
  @Nullable Direction required;

  @Option(
      names = "--review",
      order = 2,
      description = "Decide as the registry does: a working migration or an accepted break passes.")
  boolean review;

  @Override
  void run(CommandContext context) {
    if (review && required != null) {
      throw InputException.misuse("give either --review or --require");
    }
    ContractFile old = context.contracts.one(oldName);
    ContractFile next = context.contracts.one(newName);
    Tenon tenon = context.engineFor(List.of(old, next));
    Review decided = review ? tenon.review(old.admit(tenon), next.admit(tenon)) : null;
    Diff diff = decided == null ? tenon.diff(old.admit(tenon), next.admit(tenon)) : decided.diff();
    if (decided == null ? !passes(diff) : decided.decision() == Review.Decision.REFUSED) {
      context.report.reject();
    }
    if (json) {
      context.report.answer(null, decided == null ? diff : decided);
      return;
    }
    print(context.printer, diff, old, next);
    if (decided != null) {
      context.printer.line(
          "review: " + JsonValues.word(decided.decision()) + ": " + decided.detail());
      decided.dropped().forEach(member -> context.printer.line("  drops: " + member));
      Review.Stranded stranded = decided.stranded();
      if (stranded != null) {
        example(context.printer, "stranded", stranded.instance(), stranded.rejection().errors());
      }
    }
  }

  /** Results flow the other way: old callers keep working if they can read the new results. */
  private boolean passes(Diff diff) {
    Diff.Output output =
        requireNonNullElse(
            diff.output(), new Diff.Output(Compatibility.PROVED, Compatibility.PROVED));
    boolean backward = isProved(diff.backward()) && isProved(output.forward());
    boolean forward = isProved(diff.forward()) && isProved(output.backward());
    return switch (requireNonNullElse(required, Direction.BACKWARD)) {
      case BACKWARD -> backward;
      case FORWARD -> forward;
      case BOTH -> backward && forward;
      case NONE -> true;
    };
  }

  private static boolean isProved(Compatibility compatibility) {
    return compatibility.verdict() == Compatibility.Outcome.COMPATIBLE;
  }

  private static void print(Printer printer, Diff diff, ContractFile old, ContractFile next) {
    for (Difference change : diff.changes()) {
      String pointer = change.pointer();
      FilePosition place = (!next.has(pointer) && old.has(pointer) ? old : next).place(pointer);
      printer.line(Reporter.describe(place, change.effect(), change.message(), change.rule()));
    }
    if (diff.truncated()) {
      printer.line("There are more changes.");
    }
    print(printer, "backward", diff.backward());
    print(printer, "forward", diff.forward());
    Diff.Output output = diff.output();
    if (output != null) {
      print(printer, "output backward", output.backward());
      print(printer, "output forward", output.forward());
    }
  }

  private static void print(Printer printer, String direction, Compatibility found) {
    printer.line(
        direction
            + ": "
            + JsonValues.word(found.verdict())
            + (found.reason() == null ? "" : ": " + found.reason()));
    JsonValue witness = found.witness();
    if (witness != null) {
      example(printer, "witness", witness, requireNonNullElse(found.errors(), List.of()));
    }
  }

  private static void example(
      Printer printer, String label, JsonValue generated, List<Violation> errors) {
    printer.line("  " + label + ": " + JsonValues.text(generated));
    errors.forEach(error -> printer.line("  " + Reporter.describe(error)));
  }
}
