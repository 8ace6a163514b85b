package dev.tenon.cli;

import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.Tenon;
import dev.tenon.api.Violation;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FileFormat;
import dev.tenon.files.InputException;
import dev.tenon.files.InputFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Move data from one version of a contract to another.")
final class MigrateCommand extends BaseCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "DATA",
      description = "One instance, or NDJSON. Default: standard input.")
  String data = "-";

  @Option(
      names = {"-c", "--contracts"},
      order = 1,
      required = true,
      paramLabel = "DIR",
      description = "A folder or file with the contract's versions. May be repeated.")
  List<String> contracts = new ArrayList<>();

  @Option(
      names = "--to",
      order = 2,
      required = true,
      paramLabel = "NAME[@N]",
      description = "The target. Default version: the newest.")
  String target = "";

  @Option(
      names = "--from",
      order = 3,
      paramLabel = "N",
      description = "The version of data that has no schema_version.")
  @Nullable Integer from;

  @Option(
      names = {"-o", "--output"},
      order = 4,
      paramLabel = "FILE",
      description = "Write here, and rejected lines beside it. Default: standard output.")
  @Nullable String output;

  @Option(
      names = "--in-place",
      order = 5,
      description = "Replace the input if all of it migrates, and keep a backup.")
  boolean inPlace;

  @Option(names = "--allow-loss", order = 6, description = "Let a downgrade drop information.")
  boolean allowLoss;

  @Option(
      names = "--reveal-keys",
      order = 7,
      description = "Spell out keys that are data, in place of *.")
  boolean revealKeys;

  @Option(
      names = "--pointer",
      order = 8,
      paramLabel = "/PATH",
      description = "Where each record is, inside a wrapper that passes through unchanged.")
  String pointer = "";

  @Option(names = "--array", order = 9, description = "The data is one JSON array of records.")
  boolean array;

  @Override
  void run(CommandContext context) throws IOException {
    if (inPlace && output != null) {
      throw InputException.misuse("give either --output or --in-place");
    }
    List<ContractFile> versions = context.contracts.versions(contracts, target);
    Tenon engine = context.engineFor(versions);
    List<Release> history = versions.stream().map(version -> version.release(engine)).toList();
    Integer source = from;
    if (source != null && history.stream().noneMatch(version -> version.number() == source)) {
      throw InputException.misuse("--from " + source + " is none of the contract's versions");
    }
    PreparedMigration migrations =
        engine.migrations(
            history, new MigrateOptions(from, allowLoss, revealKeys).withPointer(pointer));
    InputFile input = input(context);
    LongAdder lossy = new LongAdder();
    InstanceProcessor processor =
        new InstanceProcessor(
            context,
            json,
            json ? migrations::migrate : text -> migrations.convert(text, lossy::increment),
            MigrateCommand::describe);
    MigratedFile results = new MigratedFile(context, processor.inArray(array));
    List<String> written = inPlace ? results.replace(input) : results.send(input, output, json);
    if (!json) {
      context.printer.note(processor.passed() + " migrated, " + processor.rejected() + " rejected");
      if (lossy.sum() > 0) {
        context.printer.note(lossy.sum() + " lost data that migrating back would not restore");
      }
    }
    written.forEach(context.printer::note);
  }

  /** A file that is an array has two readings, so the one that is taken is never left unsaid. */
  private InputFile input(CommandContext context) {
    InputFile input = context.inputs.one(data);
    if (array && input.format() == FileFormat.YAML) {
      throw InputException.misuse(input.name(), "--array needs JSON");
    }
    if (array || input.format() != FileFormat.JSON) {
      return input;
    }
    PeekedInput peeked = PeekedInput.of(input);
    if (peeked.start().startsWith("[")) {
      context.printer.note(
          input.name() + ": this array is read as one instance; if it lists records, use --array");
    }
    return peeked.input();
  }

  /** The engine's advice names the options as the REST interface does. */
  private static String describe(Violation error) {
    String words = Reporter.describe(error);
    return switch (error.code()) {
      case UNKNOWN_VERSION ->
          words
              .replace("version in from", "version with --from")
              .replace("contradicts from", "contradicts --from");
      case MIGRATION_FAILED -> words.replace("set allowLoss", "use --allow-loss");
      default -> words;
    };
  }
}
