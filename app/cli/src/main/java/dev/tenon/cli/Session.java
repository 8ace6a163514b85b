package dev.tenon.cli;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.cli.read.ContractFile;
import dev.tenon.cli.read.Contracts;
import dev.tenon.cli.read.Failure;
import dev.tenon.cli.read.Format;
import dev.tenon.cli.read.Inputs;
import dev.tenon.cli.read.Place;
import dev.tenon.cli.write.Printer;
import dev.tenon.engine.Engine;
import dev.tenon.engine.history.Migrations;
import dev.tenon.engine.json.JsonReader;
import dev.tenon.engine.plugin.Plugins;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;

/** What one run of a command works with. */
final class Session {
  final Settings settings;
  final Inputs inputs;
  final JsonReader reader;
  final Contracts contracts;
  final Printer printer;
  final Report report;

  Session(Host host, Format unstated, List<String> resources, Report report) {
    this.settings = new Settings(host);
    this.inputs = new Inputs(host.folder(), host.in(), unstated);
    this.reader = new JsonReader(settings.limits());
    this.contracts = new Contracts(inputs, reader, resources);
    this.printer = host.printer();
    this.report = report;
  }

  /** A new engine with every plugin. */
  Engine engine() {
    return new Engine(reader.limits(), settings.plugins());
  }

  /**
   * An engine for these contracts alone. Plugins take time to load, and most contracts name none.
   */
  Engine engineFor(List<ContractFile> files) {
    for (ContractFile file : files) {
      Contract contract = file.contract();
      if (!contract.rules().isEmpty() || Migrations.needPlugins(contract)) {
        return engine();
      }
    }
    return new Engine(reader.limits(), Plugins.of());
  }

  /** Whether the arguments can name more than one file, so that each answer must say its own. */
  boolean areMany(List<String> names) {
    return names.size() > 1 || inputs.isFolder(names.get(0));
  }

  /** Works on each contract. One that fails is reported, and does not stop the others. */
  void eachContract(List<String> names, IOConsumer<ContractFile> work) throws IOException {
    long done = 0;
    for (ContractFile file : contracts.all(names, report::failure)) {
      try {
        work.accept(file);
      } catch (Failure e) {
        report.failure(e);
      }
      printer.progress(++done, "contracts");
    }
  }

  /** The path of a file that may be written: none that this run has read. */
  Path output(String name) throws IOException {
    Path path = inputs.path(name);
    if (inputs.includes(path)) {
      throw Failure.at(
          Place.of(name),
          Code.INVALID_REQUEST,
          "this file is an input, and is never overwritten; name another output");
    }
    return path;
  }
}
