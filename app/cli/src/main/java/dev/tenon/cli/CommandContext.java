package dev.tenon.cli;

import dev.tenon.api.ContractDocument;
import dev.tenon.api.EngineSettings;
import dev.tenon.api.Pointers;
import dev.tenon.api.Side;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.ContractFile;
import dev.tenon.files.ContractFiles;
import dev.tenon.files.FileFormat;
import dev.tenon.files.InputException;
import dev.tenon.files.InputFiles;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.jspecify.annotations.Nullable;

/** What one run of a command works with. */
final class CommandContext {
  final ProcessEnvironment process;
  final EngineSettings settings;
  final InputFiles inputs;
  final ContractFiles contracts;
  final Printer printer;
  final Reporter report;

  /** An engine without plugins. They take time to load, and most contracts name none. */
  final Tenon tenon;

  private @Nullable Tenon withPlugins;

  CommandContext(
      ProcessEnvironment process, FileFormat unstated, List<String> resources, Reporter report) {
    this.process = process;
    this.settings = new EngineSettings(process::setting, process.folder());
    this.inputs = new InputFiles(process.folder(), process.in(), unstated);
    // A run seldom meets a contract twice, and a cache takes time to start.
    this.tenon = Tenon.builder().limits(settings.limits(0, Long.MAX_VALUE)).onlyPlugins().build();
    this.contracts = new ContractFiles(tenon, inputs, resources, this::document);
    this.printer = process.printer();
    this.report = report;
  }

  /** The engine with every plugin. */
  Tenon engine() {
    if (withPlugins == null) {
      withPlugins = settings.builder().limits(tenon.limits()).build();
    }
    return withPlugins;
  }

  /** An engine that can admit these contracts. */
  Tenon engineFor(List<ContractFile> files) {
    return withPlugins != null || files.stream().anyMatch(file -> file.contract().needsPlugins())
        ? engine()
        : tenon;
  }

  /** A named tool in none of the common forms may be in a form that a plugin knows. */
  private ContractDocument document(JsonValue value) {
    ContractDocument document = engineFor(List.of()).document(value);
    boolean named =
        Stream.concat(Stream.of(value), value.asJsonObject().values().stream())
            .anyMatch(each -> Pointers.step(each, "name") instanceof JsonString);
    try {
      if (!named || !document.schemaPointer(Side.INPUT).orElseThrow().isEmpty()) {
        return document;
      }
    } catch (TenonException e) {
      // If the plugins cannot read it either, they give the reason again.
    }
    return engine().document(value);
  }

  /** Whether the arguments can name more than one file, so that each answer must name its file. */
  boolean areMany(List<String> names) {
    return names.size() > 1 || inputs.isFolder(names.get(0));
  }

  /** Works on each contract. One that fails is reported, and does not stop the others. */
  void each(List<ContractFile> files, IOConsumer<ContractFile> work) throws IOException {
    long done = 0;
    for (ContractFile file : files) {
      try {
        work.accept(file);
      } catch (InputException e) {
        report.failure(e);
      }
      printer.progress(++done, "contracts");
    }
  }

  /** The path of a file that may be written: none that this run has read. */
  Path output(String name) throws IOException {
    Path path = inputs.path(name);
    if (inputs.includes(path)) {
      throw InputException.misuse(
          name, "this file is an input, and is never overwritten; name another output");
    }
    return path;
  }
}
