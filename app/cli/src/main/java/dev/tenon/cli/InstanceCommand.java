package dev.tenon.cli;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Side;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FileFormat;
import dev.tenon.files.InputException;
import dev.tenon.files.InputFile;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code validate} and {@code encode} share. */
abstract class InstanceCommand extends BaseCommand {
  @Parameters(
      index = "0",
      paramLabel = "CONTRACT",
      description = "A contract, a tool, a schema or a list of tools.")
  String contract = "";

  @Parameters(
      index = "1..*",
      paramLabel = "DATA",
      description = "Files or folders. Default: standard input.")
  List<String> data = new ArrayList<>();

  @Option(
      names = "--side",
      order = 10,
      paramLabel = "input|output",
      description = "With output, use outputSchema.")
  Side side = Side.INPUT;

  @Option(
      names = "--reveal-keys",
      order = 11,
      description = "Spell out keys that are data, in place of *.")
  boolean revealKeys;

  @Option(
      names = {"-t", "--tool"},
      order = 9,
      paramLabel = "NAME",
      description = "The tool of a list, by its own name or its alias in the profile.")
  @Nullable String tool;

  /** Judges all the data, and prints each instance that the operation hands back. */
  void judge(
      CommandContext context,
      ValidateOptions options,
      BiFunction<AdmittedContract, byte[], Verdict> operation,
      String pastTense)
      throws IOException {
    ToolFile.Chosen chosen = new ToolFile(context, contract).choose(tool, options.profile());
    ContractFile file = chosen.file();
    AdmittedContract admitted = chosen.admitted();
    try {
      // A profile, binding or side that fits no instance fails the run, and not each line.
      Verdict unused = admitted.validate(new byte[0], options);
    } catch (TenonException e) {
      throw e.problem().pointer() == null ? e : file.failure(e.problem());
    }
    InstanceProcessor processor =
        new InstanceProcessor(
            context,
            json,
            text -> operation.apply(admitted, text),
            error -> Reporter.describe(error) + origin(file, error));
    List<String> names = data.isEmpty() ? List.of("-") : data;
    boolean many = context.areMany(names);
    for (String name : names) {
      for (InputFile input : context.inputs.all(name, EnumSet.allOf(FileFormat.class))) {
        try {
          processor.run(
              input,
              many,
              (line, verdict) -> () -> show(context.printer, verdict, many || line != null));
        } catch (InputException e) {
          context.report.failure(e);
        }
      }
    }
    if (!json) {
      context.printer.note(
          processor.passed() + " " + pastTense + ", " + processor.rejected() + " rejected");
    }
  }

  private String origin(ContractFile file, Violation error) {
    String pointer = error.schemaPointer();
    return pointer == null ? "" : " (" + file.placeInSchema(side, pointer) + ")";
  }

  private void show(Printer printer, Verdict verdict, boolean onOneLine) {
    JsonValue value = null;
    if (verdict instanceof Verdict.Accepted accepted) {
      value = accepted.instance();
    } else if (verdict instanceof Verdict.Rejected rejected) {
      value = rejected.feedback();
    }
    if (json || value == null) {
      return;
    }
    if (onOneLine) {
      printer.line(JsonValues.text(value));
    } else {
      printer.pretty(value);
    }
  }
}
