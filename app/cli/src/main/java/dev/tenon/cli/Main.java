package dev.tenon.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.cli.write.Printer;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point of {@code tenon.jar}. */
@Command(
    name = "tenon",
    synopsisSubcommandLabel = "COMMAND",
    description = "Compiles, checks and migrates with JSON Schema contracts.",
    footer = "%nExit status: 0 fine, 1 rejected or breaking, 2 misuse.")
public final class Main {
  private static final List<String> COMMANDS =
      List.of(
          "compile",
          "validate",
          "encode",
          "migrate",
          "rollback",
          "diff",
          "lint",
          "cases",
          "profiles",
          "check",
          "push",
          "pull",
          "mcp");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help. Each command has its own.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  private Main() {}

  public static void main(String[] arguments) {
    // Converters that no option needs, and whose classes take time to load.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    // Otherwise each static method of jakarta.json searches the jar for it again.
    System.setProperty("jakarta.json.provider", "org.eclipse.parsson.JsonProviderImpl");
    Printer printer =
        new Printer(
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            Optional.ofNullable(System.console()).filter(Main::isTerminal).isPresent(),
            System::nanoTime);
    System.exit(
        run(new ProcessEnvironment(Path.of(""), System.getenv(), System.in, printer), arguments));
  }

  /** From Java 22 on there may be a console without a terminal, and it has a method to say so. */
  private static boolean isTerminal(Console console) {
    try {
      return (boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException beforeJava22) {
      return true;
    }
  }

  /**
   * Runs a command inside another program, and gives its exit status. Names start at the folder.
   */
  public static int run(Path folder, Printer printer, List<String> arguments) {
    return run(
        new ProcessEnvironment(folder, System.getenv(), InputStream.nullInputStream(), printer),
        arguments.toArray(String[]::new));
  }

  static int run(ProcessEnvironment process, String... arguments) {
    try {
      BaseCommand plain = withoutOptions(arguments);
      int status = plain == null ? dispatch(process, arguments) : plain.execute(process);
      process.printer().flush();
      return status;
    } catch (UncheckedIOException e) {
      // After "| head" nobody reads the output any more, which is not worth a message.
      String cause = String.valueOf(e.getMessage());
      if (!cause.contains("Broken pipe")) {
        System.err.println("tenon: cannot write the output: " + cause);
      }
      return BaseCommand.MISUSE;
    }
  }

  /**
   * A validation that names only files skips the option parser, whose start takes a quarter of a
   * short run.
   */
  private static @Nullable BaseCommand withoutOptions(String[] arguments) {
    if (arguments.length < 2 || !arguments[0].equals("validate")) {
      return null;
    }
    for (String argument : arguments) {
      if (argument.startsWith("-")) {
        return null;
      }
    }
    ValidateCommand command = new ValidateCommand();
    command.contract = arguments[1];
    command.data = List.of(arguments).subList(2, arguments.length);
    return command;
  }

  private static int dispatch(ProcessEnvironment process, String[] arguments) {
    CommandLine line = new CommandLine(new Main());
    // Reading a command's options takes time, so only the one that is asked for is read.
    boolean named = arguments.length > 0 && COMMANDS.contains(arguments[0]);
    for (String name : named ? List.of(arguments[0]) : COMMANDS) {
      line.addSubcommand(name, command(name));
    }
    line.setExpandAtFiles(false).setCaseInsensitiveEnumValuesAllowed(true);
    Printer printer = process.printer();
    try {
      ParseResult all = line.parseArgs(arguments);
      ParseResult parsed = all.hasSubcommand() ? all.subcommand() : all;
      CommandLine chosen = parsed.commandSpec().commandLine();
      if (all.isVersionHelpRequested()) {
        printer.line(
            "tenon "
                + requireNonNullElse(
                    Main.class.getPackage().getImplementationVersion(), "unpackaged"));
        return BaseCommand.FINE;
      }
      if (all.isUsageHelpRequested() || parsed.isUsageHelpRequested()) {
        chosen.getUsageMessage(Ansi.OFF).lines().forEach(printer::line);
        return BaseCommand.FINE;
      }
      if (parsed.commandSpec().userObject() instanceof BaseCommand operation) {
        return operation.execute(process);
      }
      chosen.getUsageMessage(Ansi.OFF).lines().forEach(printer::note);
    } catch (ParameterException e) {
      printer.note("tenon: " + e.getMessage());
      if (e instanceof UnmatchedArgumentException unknown && !unknown.getSuggestions().isEmpty()) {
        printer.note("Did you mean " + unknown.getSuggestions().get(0) + "?");
      }
      printer.note("See " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help.");
    }
    return BaseCommand.MISUSE;
  }

  /** A command, or a parser that holds one. */
  private static Object command(String name) {
    return switch (name) {
      case "compile" -> new CompileCommand();
      case "validate" -> new ValidateCommand();
      case "encode" -> new EncodeCommand();
      case "migrate" -> new MigrateCommand();
      case "rollback" -> new RollbackCommand();
      case "diff" -> new DiffCommand();
      case "lint" -> new LintCommand();
      case "cases" -> new CasesCommand();
      case "profiles" -> new ProfilesCommand();
      case "check" -> new CheckCommand();
      case "pull" -> new PullCommand();
      case "push" -> new PushCommand();
      case "mcp" -> McpCommand.parser();
      default -> throw new IllegalArgumentException(name);
    };
  }
}
