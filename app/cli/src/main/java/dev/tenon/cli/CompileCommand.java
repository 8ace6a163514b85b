package dev.tenon.cli;

import dev.tenon.api.Change;
import dev.tenon.api.CompileResult;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Problem;
import dev.tenon.api.Side;
import dev.tenon.api.Tenon;
import dev.tenon.api.ToolSet;
import dev.tenon.cli.write.AtomicFile;
import dev.tenon.cli.write.JsonFormat;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FileFormat;
import dev.tenon.files.InputException;
import dev.tenon.files.InputFile;
import dev.tenon.files.ParsedFile;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Write contracts in a vendor's dialect.")
final class CompileCommand extends ContractsCommand {

  @Option(
      names = {"-p", "--profile"},
      order = 1,
      required = true,
      paramLabel = "ID",
      description = "A profile's id, or id@revision.")
  String profile = "";

  @Option(
      names = "--envelope",
      order = 2,
      paramLabel = "NAME",
      description = "The form to write: tool (the default), another of the profile's, or schema.")
  String envelope = "tool";

  @Option(
      names = {"-o", "--output"},
      order = 3,
      paramLabel = "FILE",
      description = "Write to this file. Several contracts make a list.")
  @Nullable String output;

  @Option(
      names = "--out-dir",
      order = 4,
      paramLabel = "DIR",
      description = "Write FILE.PROFILE.json there for each contract.")
  @Nullable String folder;

  @Option(
      names = "--check",
      order = 5,
      description = "Write nothing, and exit 1 if the output is out of date.")
  boolean check;

  @Option(
      names = "--strict",
      order = 6,
      split = ",",
      paramLabel = "NAME",
      description = "In a list, these tools get the vendor's request-wide budgets first.")
  List<String> strict = new ArrayList<>();

  @Override
  void run(CommandContext context) throws IOException {
    if (output != null && folder != null) {
      throw InputException.misuse("give either --output or --out-dir");
    }
    if (check && output == null && folder == null) {
      throw InputException.misuse("--check needs the committed output: give --output or --out-dir");
    }
    if (folder != null && !strict.isEmpty()) {
      throw InputException.misuse("--strict is for one list; --out-dir compiles each tool alone");
    }
    Tenon tenon = context.engine();
    // An unknown profile is reported once, and not for each contract.
    ToolSet unused = tenon.compile(List.of(), profile);
    if (folder != null) {
      eachToItsFile(context, tenon, folder);
      return;
    }
    List<ContractFile> files = context.contracts.tools(contracts, context.report::failure);
    boolean listed = files.isEmpty() ? context.report.status() == FINE : files.get(0).isListed();
    Object answer =
        listed || context.areMany(contracts)
            ? together(context, tenon, files)
            : alone(context, tenon, files);
    if (answer == null) {
      return;
    }
    if (output == null && json) {
      context.report.answer(null, answer);
    } else if (context.report.status() == FINE) {
      if (output == null) {
        context.printer.pretty(content(context, answer));
      } else {
        save(context, output, content(context, answer));
      }
    }
  }

  private @Nullable CompileResult alone(
      CommandContext context, Tenon tenon, List<ContractFile> files) {
    return files.isEmpty() ? null : compile(context, tenon, files.get(0));
  }

  private CompileResult compile(CommandContext context, Tenon tenon, ContractFile file) {
    CompileResult result = file.apply(tenon, admitted -> admitted.compile(profile));
    explain(context, file, result);
    return result;
  }

  private ToolSet together(CommandContext context, Tenon tenon, List<ContractFile> files) {
    ToolSet tools =
        tenon.admitTools(files.stream().map(ContractFile::value).toList()).compile(profile, strict);
    for (int index = 0; index < files.size(); index++) {
      ToolSet.Result result = tools.results().get(index);
      if (result instanceof CompileResult compiled) {
        explain(context, files.get(index), compiled);
      } else if (json && output == null) {
        context.report.reject();
      } else {
        context.report.failure(files.get(index).failure((Problem) result));
      }
    }
    return tools;
  }

  private void eachToItsFile(CommandContext context, Tenon tenon, String folder)
      throws IOException {
    String suffix = "." + profile.split("@", 2)[0] + ".json";
    Map<String, JsonValue> files = new LinkedHashMap<>();
    List<ContractFile> tools = context.contracts.tools(contracts, context.report::failure);
    context.each(
        tools,
        file -> {
          String name = baseName(file) + suffix;
          if (files.put(name, content(context, compile(context, tenon, file))) != null) {
            throw InputException.misuse(file.name(), "another contract also becomes " + name);
          }
        });
    if (context.report.status() != FINE) {
      return;
    }
    Path path = context.inputs.path(folder);
    if (!check) {
      Files.createDirectories(path);
    }
    for (Map.Entry<String, JsonValue> file : files.entrySet()) {
      save(context, Path.of(folder, file.getKey()).toString(), file.getValue());
    }
    boolean many = context.areMany(contracts) || tools.stream().allMatch(ContractFile::isListed);
    if (check && many && Files.isDirectory(path)) {
      try (Stream<Path> present = Files.list(path)) {
        present
            .map(each -> String.valueOf(each.getFileName()))
            .filter(name -> name.endsWith(suffix) && !files.containsKey(name))
            .sorted()
            .forEach(
                name ->
                    outOfDate(
                        context,
                        Path.of(folder, name) + ": no contract compiles to this file; delete it"));
      }
    }
  }

  /** A tool's name may come from any server, and must not lead out of the folder. */
  private static String baseName(ContractFile file) {
    return file.isListed()
        ? file.contract().name().replaceAll("^\\.|[^\\p{L}\\p{N}_.-]", "_")
        : FilenameUtils.getBaseName(file.name());
  }

  private void explain(CommandContext context, ContractFile file, CompileResult result) {
    for (Change change : json || check ? List.<Change>of() : result.changes()) {
      context.printer.note(
          Reporter.describe(
              file.placeInSchema(Side.INPUT, change.pointer()),
              change.effect(),
              change.message(),
              change.rule()));
    }
  }

  private JsonValue content(CommandContext context, Object answer) {
    if (json) {
      return context.tenon.parse(JsonValues.utf8(JsonFormat.json(answer)));
    }
    if (answer instanceof ToolSet tools) {
      return JsonValues.array(
          tools.results().stream().map(each -> content(context, each)).toList());
    }
    CompileResult result = (CompileResult) answer;
    JsonValue form = envelope.equals("schema") ? result.schema() : result.envelopes().get(envelope);
    if (form == null) {
      throw InputException.misuse(
          "the profile has no such envelope; use schema, "
              + String.join(", ", result.envelopes().keySet()));
    }
    return form;
  }

  private void save(CommandContext context, String name, JsonValue content) throws IOException {
    Path path = context.output(name);
    String text = JsonFormat.pretty(content);
    if (!check) {
      try (AtomicFile file = new AtomicFile(path, null)) {
        file.out().write(JsonValues.utf8(text));
        file.commit();
      }
    } else if (!Files.exists(path)) {
      outOfDate(context, name + ": missing; run again without --check");
    } else if (!holds(context, InputFile.file(name, path, FileFormat.JSON), content)) {
      outOfDate(context, name + ": out of date; run again without --check");
    }
  }

  /** Layout and line endings may differ. The order of members may not, since a model reads it. */
  private static boolean holds(CommandContext context, InputFile file, JsonValue content) {
    try {
      return JsonValues.text(ParsedFile.read(file, context.tenon).value())
          .equals(JsonValues.text(content));
    } catch (InputException e) {
      return false;
    }
  }

  private static void outOfDate(CommandContext context, String message) {
    context.printer.note(message);
    context.report.reject();
  }
}
