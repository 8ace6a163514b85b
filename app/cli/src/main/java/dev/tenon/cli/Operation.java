package dev.tenon.cli;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.TenonException;
import dev.tenon.cli.read.Failure;
import dev.tenon.cli.read.Format;
import dev.tenon.engine.plugin.PluginException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** What all commands share: the common options, and how a failure ends a run. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100)
abstract class Operation {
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
  Format format = Format.JSON;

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

  abstract void run(Session session) throws IOException;

  final int execute(Host host) {
    Report report = new Report(host.printer(), json);
    try {
      run(new Session(host, format, resources, report));
    } catch (Failure e) {
      report.failure(e);
    } catch (TenonException e) {
      report.failure(new Failure(e.problem(), null));
    } catch (PluginException e) {
      report.failure(Failure.misuse(String.valueOf(e.getMessage())));
    } catch (IOException e) {
      report.failure(Failure.of(e, null));
    } catch (UncheckedIOException e) {
      report.failure(Failure.of(requireNonNull(e.getCause()), null));
    } catch (RuntimeException | VirtualMachineError | LinkageError e) {
      // Classes and frames only: a message may quote the instance.
      host.printer().note("tenon failed unexpectedly: " + e.getClass().getName());
      Stream.of(e.getStackTrace()).limit(12).forEach(frame -> host.printer().note("  at " + frame));
      return MISUSE;
    }
    return report.status();
  }
}
