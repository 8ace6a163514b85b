package dev.tenon.cli;

import dev.tenon.api.EngineSettings;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.cli.mcp.ListClient;
import dev.tenon.cli.mcp.StdioWrapper;
import dev.tenon.files.InputException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = "Start a stdio MCP server, and check the calls and results of its tools.",
    customSynopsis = "tenon mcp [--profile ID | --list] -- COMMAND...")
final class McpCommand extends BaseCommand {
  /** Results hold whole files and images. */
  private static final Map<String, String> DEFAULTS =
      Map.of("tenon.limit.bytes", String.valueOf(256 << 20));

  @Option(
      names = "--profile",
      paramLabel = "ID",
      description = "The profile for the tools. Default: mcp, at the revision in use.")
  @Nullable String profile;

  @Option(names = "--list", description = "Print the server's whole tool list, and end.")
  boolean list;

  @Parameters(arity = "1..*", paramLabel = "COMMAND", description = "The server's command.")
  List<String> command = new ArrayList<>();

  /** The common options are about files, and those after the server's name are the server's. */
  static CommandLine parser() {
    CommandLine line = new CommandLine(new McpCommand()).setStopAtPositional(true);
    CommandSpec spec = line.getCommandSpec();
    List.of("--json", "--format", "--resource").forEach(name -> spec.remove(spec.findOption(name)));
    return line;
  }

  @Override
  void run(CommandContext context) throws IOException {
    ProcessEnvironment process = context.process;
    if (list && profile != null) {
      throw InputException.misuse("--list prints the server's own tools, and takes no --profile");
    }
    if (list) {
      context.printer.pretty(ListClient.list(command, process.folder(), context.printer));
      return;
    }
    EngineSettings settings =
        new EngineSettings(
            name -> context.settings.text(name).or(() -> Optional.ofNullable(DEFAULTS.get(name))),
            process.folder());
    // Unlike other commands, this one meets the same tools again.
    Limits limits = settings.limits(Limits.DEFAULTS.cacheBytes(), Long.MAX_VALUE);
    Tenon tenon = context.settings.builder().limits(limits).build();
    context.report.endWith(
        StdioWrapper.run(tenon, profile, command, process.folder(), process.in(), context.printer));
  }
}
