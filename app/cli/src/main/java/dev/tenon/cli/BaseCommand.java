package dev.tenon.cli;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.PluginException;
import dev.tenon.api.TenonException;
import dev.tenon.files.FileFormat;
import dev.tenon.files.InputException;
import dev.tenon.registry.RegistryException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What all commands share: the common options, and how a failure ends a run. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class BaseCommand {
  static final int FINE = 0;
  static final int REJECTED = 1;
  static final int MISUSE = 2;

  @Option(names = "--json", order = 90, description = "Print the answer of the REST interface.")
  boolean json;

  @Option(
      names = "--format",
      order = 91,
      paramLabel = "json|yaml|ndjson",
      description =
          "The format of standard input, and of files whose names state none. Default: json.")
  FileFormat format = FileFormat.JSON;

  @Option(
      names = "--resource",
      order = 92,
      paramLabel = "FILE",
      description = "A schema that contracts refer to by its absolute $id. May be repeated.")
  List<String> resources = new ArrayList<>();

  @Option(
      names = {"-h", "--help"},
      order = 93,
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  abstract void run(CommandContext context) throws IOException;

  final int execute(ProcessEnvironment process) {
    Reporter report = new Reporter(process.printer(), json);
    try {
      run(new CommandContext(process, format, resources, report));
    } catch (InputException e) {
      report.failure(e);
    } catch (TenonException e) {
      report.failure(new InputException(e.problem(), null));
    } catch (PluginException | RegistryException e) {
      report.failure(InputException.misuse(String.valueOf(e.getMessage())));
    } catch (IOException e) {
      report.failure(InputException.of(e, null));
    } catch (UncheckedIOException e) {
      report.failure(InputException.of(requireNonNull(e.getCause()), null));
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      // Classes and frames only: a message may quote the instance.
      process.printer().note("tenon failed unexpectedly: " + e.getClass().getName());
      Stream.of(e.getStackTrace())
          .limit(12)
          .forEach(frame -> process.printer().note("  at " + frame));
      return MISUSE;
    }
    return report.status();
  }
}
