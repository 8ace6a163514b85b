package dev.tenon.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.Code;
import dev.tenon.api.Compatibility;
import dev.tenon.api.Diff;
import dev.tenon.api.Difference;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Review;
import dev.tenon.api.Suggestion;
import dev.tenon.api.Tenon;
import dev.tenon.api.Violation;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FilePosition;
import dev.tenon.files.InputException;
import jakarta.json.JsonValue;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Compare two versions of a contract, or of a list of tools.")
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

  @Option(
      names = "--suggest",
      order = 3,
      description = "Also print migration steps for the changes, and what is left to do.")
  boolean suggest;

  @Option(
      names = {"-t", "--tool"},
      order = 9,
      paramLabel = "NAME",
      description = "Compare only this tool of the lists.")
  @Nullable String tool;

  /** The answer for two lists. Each broken tool is also among the changed. */
  @JsonbPropertyOrder({"added", "removed", "broken", "changed"})
  public record ListDiff(
      List<String> added, List<String> removed, List<String> broken, Map<String, Object> changed) {}

  private record Comparison(
      ContractFile old, ContractFile next, Diff diff, @Nullable Review review) {
    Object answer() {
      return review == null ? diff : review;
    }
  }

  @Override
  void run(CommandContext context) {
    if (review && required != null) {
      throw InputException.misuse("give either --review or --require");
    }
    if (review && suggest) {
      throw InputException.misuse("give either --review or --suggest");
    }
    Direction direction = requireNonNullElse(required, Direction.BACKWARD);
    ToolFile old = new ToolFile(context, oldName);
    ToolFile next = new ToolFile(context, newName);
    if (tool == null && (old.isList() || next.isList())) {
      lists(context, old.wholeList(), next.wholeList(), direction);
      return;
    }
    Comparison found = compare(context, old.named(tool), next.named(tool));
    if (!passes(found, direction)) {
      context.report.reject();
    }
    if (json) {
      context.report.answer(null, found.answer());
    } else {
      print(context, found);
    }
  }

  private void lists(
      CommandContext context,
      Map<String, ContractFile> old,
      Map<String, ContractFile> next,
      Direction direction) {
    List<String> added = next.keySet().stream().filter(name -> !old.containsKey(name)).toList();
    List<String> removed = old.keySet().stream().filter(name -> !next.containsKey(name)).toList();
    List<String> broken = new ArrayList<>();
    Map<String, Object> changed = new LinkedHashMap<>();
    old.forEach(
        (name, before) -> {
          ContractFile after = next.get(name);
          if (after == null || before.value().equals(after.value())) {
            return;
          }
          Comparison found = compare(context, before, after);
          if (!passes(found, direction == Direction.NONE ? Direction.BACKWARD : direction)) {
            broken.add(name);
          } else if (found.diff().changes().isEmpty()) {
            return;
          }
          changed.put(name, found.answer());
          if (!json) {
            context.printer.line((broken.contains(name) ? "broken: " : "changed: ") + name);
            print(context, found);
          }
        });
    boolean fails =
        !broken.isEmpty()
            || (!removed.isEmpty() && direction != Direction.FORWARD)
            || (!added.isEmpty() && direction != Direction.BACKWARD);
    if (fails && direction != Direction.NONE) {
      context.report.reject();
    }
    if (json) {
      context.report.answer(null, new ListDiff(added, removed, broken, changed));
      return;
    }
    added.forEach(name -> context.printer.line("added: " + name));
    removed.forEach(name -> context.printer.line("removed: " + name));
    context.printer.note(
        "%d added, %d removed, %d broken, %d otherwise changed"
            .formatted(
                added.size(), removed.size(), broken.size(), changed.size() - broken.size()));
  }

  private Comparison compare(CommandContext context, ContractFile old, ContractFile next) {
    String name = old.contract().name();
    if (review
        && old.states("name")
        && next.states("name")
        && !name.equals(next.contract().name())) {
      throw InputException.at(
          next.place("/name"),
          Code.INVALID_REQUEST,
          "%s cannot follow %s: a review is of two versions with one name"
              .formatted(JsonValues.quote(next.contract().name()), JsonValues.quote(name)));
    }
    Tenon tenon = context.engineFor(List.of(old, next));
    Review decided = review ? tenon.review(old.admit(tenon), next.admit(tenon)) : null;
    Diff diff = decided == null ? tenon.diff(old.admit(tenon), next.admit(tenon)) : decided.diff();
    return new Comparison(
        old,
        next,
        suggest ? diff.with(tenon.suggest(old.admit(tenon), next.admit(tenon))) : diff,
        decided);
  }

  private static void print(CommandContext context, Comparison found) {
    Review decided = found.review();
    print(context.printer, found.diff(), found.old(), found.next());
    if (decided != null) {
      context.printer.line(
          "review: " + JsonValues.word(decided.decision()) + ": " + decided.detail());
      printLosses(context.printer, decided.dropped(), decided.stranded());
    }
    Suggestion suggestion = found.diff().suggestion();
    if (suggestion != null) {
      printSuggestion(context.printer, suggestion);
    }
  }

  private static void printSuggestion(Printer printer, Suggestion suggestion) {
    List<JsonValue> steps = suggestion.migration();
    printer.line(steps.isEmpty() ? "suggested: no steps" : "suggested: \"migration\": [");
    for (int index = 0; index < steps.size(); index++) {
      printer.line(
          "  " + JsonValues.text(steps.get(index)) + (index + 1 < steps.size() ? "," : "]"));
    }
    printer.line("review: " + JsonValues.word(suggestion.decision()) + ": " + suggestion.detail());
    printLosses(printer, suggestion.dropped(), suggestion.stranded());
    suggestion.todo().forEach(task -> printer.line("  to do: " + task));
  }

  private static void printLosses(
      Printer printer, List<String> dropped, Review.@Nullable Stranded stranded) {
    dropped.forEach(member -> printer.line("  drops: " + member));
    if (stranded != null) {
      example(printer, "stranded", stranded.instance(), stranded.rejection().errors());
    }
  }

  /** Results flow the other way: old callers keep working if they can read the new results. */
  private static boolean passes(Comparison found, Direction direction) {
    Review decided = found.review();
    if (decided != null) {
      return decided.decision() != Review.Decision.REFUSED;
    }
    Diff diff = found.diff();
    Diff.Output output =
        requireNonNullElse(
            diff.output(), new Diff.Output(Compatibility.PROVED, Compatibility.PROVED));
    boolean backward = isProved(diff.backward()) && isProved(output.forward());
    boolean forward = isProved(diff.forward()) && isProved(output.backward());
    return switch (direction) {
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
