package dev.tenon.cli;

import dev.tenon.api.Code;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.cli.read.ContractFile;
import dev.tenon.cli.read.Failure;
import dev.tenon.cli.read.Format;
import dev.tenon.cli.read.Input;
import dev.tenon.cli.write.Printer;
import dev.tenon.engine.Engine;
import dev.tenon.engine.history.Migrations;
import dev.tenon.engine.history.Release;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Move data from one version of a contract to another.")
final class MigrateCommand extends Operation {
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

  @Override
  void run(Session session) throws IOException {
    if (inPlace && output != null) {
      throw Failure.misuse("give either --output or --in-place");
    }
    List<ContractFile> versions = versions(session);
    Engine engine = session.engineFor(versions);
    List<Release> history =
        versions.stream().map(version -> Release.of(version.admit(engine))).toList();
    Integer source = from;
    if (source != null && history.stream().noneMatch(version -> version.number() == source)) {
      throw Failure.misuse("--from " + source + " is none of the contract's versions");
    }
    Migrations migrations =
        engine.migrations(history, new MigrateOptions(from, allowLoss, revealKeys));
    Input input = session.inputs.one(data);
    LongAdder lossy = new LongAdder();
    Judging judging =
        new Judging(session, json, () -> judge(migrations, input, lossy), MigrateCommand::describe);
    List<String> written = List.of();
    if (inPlace) {
      written = new MigratedFile(session, judging).replace(input);
    } else if (output != null && !output.equals("-")) {
      written = new MigratedFile(session, judging).write(input, output);
    } else {
      judging.run(input, false, (line, verdict) -> show(session.printer, line, verdict));
    }
    if (!json) {
      session.printer.note(judging.passed() + " migrated, " + judging.rejected() + " rejected");
      if (lossy.sum() > 0) {
        session.printer.note(lossy.sum() + " lost data that migrating back would not restore");
      }
    }
    written.forEach(session.printer::note);
  }

  private Function<byte[], Verdict> judge(Migrations migrations, Input input, LongAdder lossy) {
    if (json) {
      return migrations.inTurn();
    }
    Function<byte[], Verdict> convert = text -> migrations.convert(text, lossy::increment);
    return input.format() == Format.NDJSON ? Results.asLines(convert) : convert;
  }

  /** The engine's advice names the options as the REST interface does. */
  private static String describe(Violation error) {
    String words = Report.describe(error);
    return switch (error.code()) {
      case UNKNOWN_VERSION ->
          words
              .replace("version in from", "version with --from")
              .replace("contradicts from", "contradicts --from");
      case MIGRATION_FAILED -> words.replace("set allowLoss", "use --allow-loss");
      default -> words;
    };
  }

  private void show(Printer printer, long line, Verdict verdict) {
    JsonValue result = Results.of(verdict);
    if (!json && result != null) {
      if (line > 0) {
        printer.line(Results.line(result));
      } else {
        printer.pretty(result);
      }
    }
  }

  /** The versions of the contract that {@code --to} names, with the target last. */
  private List<ContractFile> versions(Session session) {
    List<ContractFile> all =
        session.contracts.all(
            contracts,
            failure -> {
              // It may be one of the versions.
              throw failure;
            });
    String name = target.replaceFirst("@([0-9]{1,9}|latest)$", "");
    NavigableMap<Integer, ContractFile> versions = new TreeMap<>();
    for (ContractFile file : all) {
      ContractFile twin =
          file.contract().name().equals(name)
              ? versions.put(file.contract().version(), file)
              : null;
      if (twin != null) {
        throw Failure.at(
            file.place("/version"),
            Code.INVALID_REQUEST,
            twin.name() + " is the same version of " + name);
      }
    }
    String number = target.substring(name.length()).replace("@", "").replace("latest", "");
    ContractFile last =
        versions.isEmpty()
            ? null
            : versions.remove(number.isEmpty() ? versions.lastKey() : Integer.valueOf(number));
    if (last == null) {
      List<String> known =
          all.stream()
              .map(each -> each.contract().name() + "@" + each.contract().version())
              .toList();
      throw new TenonException(
          Code.UNKNOWN_CONTRACT,
          "no contract is " + target + "; there are " + String.join(", ", known));
    }
    return Stream.concat(versions.values().stream(), Stream.of(last)).toList();
  }
}
