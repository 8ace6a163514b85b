package dev.tenon.cli;

import dev.tenon.api.Change;
import dev.tenon.api.Code;
import dev.tenon.api.CompileResult;
import dev.tenon.api.Problem;
import dev.tenon.api.Side;
import dev.tenon.api.Tenon;
import dev.tenon.api.ToolSet;
import dev.tenon.cli.read.ContractFile;
import dev.tenon.cli.read.Document;
import dev.tenon.cli.read.Failure;
import dev.tenon.cli.read.Format;
import dev.tenon.cli.read.Input;
import dev.tenon.cli.read.Place;
import dev.tenon.cli.write.Answers;
import dev.tenon.cli.write.AtomicFile;
import dev.tenon.engine.json.JsonWriter;
import dev.tenon.engine.json.Trees;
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
import picocli.CommandLine.Parameters;

@Command(description = "Write contracts in a vendor's dialect.")
final class CompileCommand extends Operation {
  @Parameters(
      arity = "1..*",
      paramLabel = "CONTRACT",
      description = "Files or folders, or - for standard input.")
  List<String> contracts = new ArrayList<>();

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

  @Override
  void run(Session session) throws IOException {
    if (output != null && folder != null) {
      throw Failure.misuse("give either --output or --out-dir");
    }
    if (check && output == null && folder == null) {
      throw Failure.misuse("--check needs the committed output: give --output or --out-dir");
    }
    Tenon tenon = session.engine();
    // An unknown profile is said once, and not for each contract.
    ToolSet unused = tenon.compile(List.of(), profile);
    if (folder != null) {
      eachToItsFile(session, tenon, folder);
      return;
    }
    List<ContractFile> files = session.contracts.all(contracts, session.report::failure);
    Object answer =
        session.areMany(contracts) ? together(session, tenon, files) : alone(session, tenon, files);
    if (answer == null) {
      return;
    }
    if (output == null && json) {
      session.report.answer(null, answer);
    } else if (session.report.status() == FINE) {
      if (output == null) {
        session.printer.pretty(content(session, answer));
      } else {
        save(session, output, content(session, answer));
      }
    }
  }

  private @Nullable CompileResult alone(Session session, Tenon tenon, List<ContractFile> files) {
    return files.isEmpty() ? null : compile(session, tenon, files.get(0));
  }

  private CompileResult compile(Session session, Tenon tenon, ContractFile file) {
    CompileResult result = file.apply(tenon, admitted -> admitted.compile(profile));
    explain(session, file, result);
    return result;
  }

  private ToolSet together(Session session, Tenon tenon, List<ContractFile> files) {
    ToolSet tools = tenon.compile(files.stream().map(ContractFile::value).toList(), profile);
    for (int index = 0; index < files.size(); index++) {
      ToolSet.Result result = tools.results().get(index);
      if (result instanceof CompileResult compiled) {
        explain(session, files.get(index), compiled);
      } else if (json && output == null) {
        session.report.reject();
      } else {
        session.report.failure(files.get(index).failure((Problem) result));
      }
    }
    return tools;
  }

  private void eachToItsFile(Session session, Tenon tenon, String folder) throws IOException {
    String suffix = "." + profile.split("@", 2)[0] + ".json";
    Map<String, JsonValue> files = new LinkedHashMap<>();
    session.eachContract(
        contracts,
        file -> {
          String name = FilenameUtils.getBaseName(file.name()) + suffix;
          if (files.put(name, content(session, compile(session, tenon, file))) != null) {
            throw Failure.at(
                Place.of(file.name()),
                Code.INVALID_REQUEST,
                "another contract also becomes " + name);
          }
        });
    if (session.report.status() != FINE) {
      return;
    }
    Path path = session.inputs.path(folder);
    if (!check) {
      Files.createDirectories(path);
    }
    for (Map.Entry<String, JsonValue> file : files.entrySet()) {
      save(session, Path.of(folder, file.getKey()).toString(), file.getValue());
    }
    if (check && session.areMany(contracts) && Files.isDirectory(path)) {
      try (Stream<Path> present = Files.list(path)) {
        present
            .map(each -> String.valueOf(each.getFileName()))
            .filter(name -> name.endsWith(suffix) && !files.containsKey(name))
            .sorted()
            .forEach(
                name ->
                    outOfDate(
                        session,
                        Path.of(folder, name) + ": no contract compiles to this file; delete it"));
      }
    }
  }

  private void explain(Session session, ContractFile file, CompileResult result) {
    for (Change change : json || check ? List.<Change>of() : result.changes()) {
      session.printer.note(
          "%s: %s: %s [%s]"
              .formatted(
                  file.placeInSchema(Side.INPUT, change.pointer()),
                  Answers.word(change.effect()),
                  change.message(),
                  change.rule()));
    }
  }

  private JsonValue content(Session session, Object answer) {
    if (json) {
      return session.reader.read(Answers.json(answer));
    }
    if (answer instanceof ToolSet tools) {
      return Trees.array(tools.results().stream().map(each -> content(session, each)).toList());
    }
    CompileResult result = (CompileResult) answer;
    JsonValue form = envelope.equals("schema") ? result.schema() : result.envelopes().get(envelope);
    if (form == null) {
      throw Failure.misuse(
          "the profile has no such envelope; use schema, "
              + String.join(", ", result.envelopes().keySet()));
    }
    return form;
  }

  private void save(Session session, String name, JsonValue content) throws IOException {
    Path path = session.output(name);
    String text = Answers.pretty(content);
    if (!check) {
      try (AtomicFile file = new AtomicFile(path, null)) {
        file.out().write(JsonWriter.utf8(text));
        file.commit();
      }
    } else if (!Files.exists(path)) {
      outOfDate(session, name + ": missing; run again without --check");
    } else if (!holds(session, Input.file(name, path, Format.JSON), content)) {
      outOfDate(session, name + ": out of date; run again without --check");
    }
  }

  /** Layout and line endings may differ. The order of members may not, since a model reads it. */
  private static boolean holds(Session session, Input file, JsonValue content) {
    try {
      return JsonWriter.text(Document.read(file, session.reader).value())
          .equals(JsonWriter.text(content));
    } catch (Failure e) {
      return false;
    }
  }

  private static void outOfDate(Session session, String message) {
    session.printer.note(message);
    session.report.reject();
  }
}
