package dev.tenon.cli;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.api.JsonValues;
import dev.tenon.api.LintOptions;
import dev.tenon.api.Severity;
import dev.tenon.cli.check.Finding;
import dev.tenon.cli.check.FolderCheck;
import dev.tenon.cli.check.GitSnapshot;
import dev.tenon.cli.check.PushOrder;
import dev.tenon.cli.check.ReportFormat;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FileFormat;
import dev.tenon.files.FilePosition;
import dev.tenon.files.InputException;
import dev.tenon.registration.Registration;
import jakarta.json.bind.annotation.JsonbPropertyOrder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Say what registering a folder would do, and lint it.")
final class CheckCommand extends BaseCommand {
  @Parameters(index = "0", paramLabel = "DIR", description = "The folder with every version.")
  String folder = "";

  @Parameters(
      index = "1..*",
      paramLabel = "TOOLS",
      description = "Lists of tools that are registered after the folder, and are not in the base.")
  List<String> lists = new ArrayList<>();

  @Option(
      names = "--base",
      order = 0,
      paramLabel = "DIR|GIT-REF",
      description = "What counts as registered. Without this or --registry, nothing does.")
  @Nullable String base;

  @Mixin RegistryOptions registry = new RegistryOptions();

  @Option(
      names = "--report",
      order = 3,
      paramLabel = "text|sarif|github",
      description = "The form of the findings. Default: text.")
  ReportFormat report = ReportFormat.TEXT;

  @Option(
      names = {"-p", "--profile"},
      order = 4,
      split = ",",
      paramLabel = "ID",
      description = "Also lint what this profile compiles.")
  List<String> profiles = new ArrayList<>();

  /** The answer under {@code --json}. */
  @JsonbPropertyOrder({"registrations", "findings"})
  public record Checked(List<Registration> registrations, List<Finding> findings) {}

  private final List<Finding> findings = new ArrayList<>();
  private UnaryOperator<Path> inWorkingTree = UnaryOperator.identity();

  @Override
  void run(CommandContext context) throws IOException {
    if (base != null && registry.address != null) {
      throw InputException.misuse("give either --base or --registry");
    }
    if (json && report != ReportFormat.TEXT) {
      throw InputException.misuse("give either --json or --report");
    }
    if (!Files.exists(context.inputs.path(folder))) {
      throw InputException.misuse(folder, "there is no such file or folder");
    }
    // An unknown profile is reported once, and not for each contract.
    profiles.forEach(profile -> context.engine().compile(List.of(), profile));
    FolderCheck check =
        new FolderCheck(
            context.engine(), registry.address == null ? null : registry.contents(context));
    Consumer<InputException> refuse =
        failure -> findings.add(Finding.of(failure, Severity.ERROR, folder));
    List<ContractFile> files = new ArrayList<>(context.contracts.tools(lists, refuse));
    if (hasFiles(context.inputs.path(folder)) || (base == null && lists.isEmpty())) {
      files.addAll(0, context.contracts.tools(List.of(folder), refuse));
    }
    List<ContractFile> named = PushOrder.named(files, refuse);
    boolean isWhole = findings.isEmpty();
    if (base != null) {
      check.assume(baseFiles(context, base));
    }
    check.judge(named, folder, isWhole, LintOptions.DEFAULTS.withProfiles(profiles));
    findings.addAll(check.findings());
    print(context, check.registrations());
  }

  private List<ContractFile> baseFiles(CommandContext context, String base) throws IOException {
    try (GitSnapshot snapshot = new GitSnapshot(context.inputs.path(folder))) {
      Optional<String> commit = snapshot.commit(base);
      boolean isPath = !base.isEmpty() && Files.exists(context.inputs.path(base));
      if (isPath == commit.isPresent()) {
        throw InputException.misuse(
            "--base "
                + JsonValues.quote(base)
                + (isPath
                    ? " is both a folder and a git ref; start it with ./ or refs/"
                    : " is neither a folder nor a commit that git finds from "
                        + folder
                        + "; a shallow clone must fetch it first"));
      }
      Path root = isPath ? context.inputs.path(base) : snapshot.copy(commit.orElseThrow());
      if (!isPath) {
        inWorkingTree =
            file -> file.startsWith(root) ? Path.of(folder).resolve(root.relativize(file)) : file;
      }
      return !hasFiles(root)
          ? List.of()
          : context.contracts.tools(
              List.of(isPath ? base : root.toString()),
              failure ->
                  findings.add(
                      new Finding(
                          Severity.WARNING,
                          "unreadable_base",
                          "this cannot be read in the base, and is not compared: "
                              + failure.problem().detail(),
                          requireNonNullElse(failure.place(), FilePosition.of(folder)))));
    }
  }

  private static boolean hasFiles(Path root) throws IOException {
    if (!Files.isDirectory(root)) {
      return Files.exists(root);
    }
    try (Stream<Path> files = Files.walk(root.toRealPath())) {
      return files.anyMatch(file -> FileFormat.of(file.toString()).isPresent());
    }
  }

  private void print(CommandContext context, List<Registration> registrations) {
    // Annotations and SARIF need names that start at the repository's root, where a job runs.
    Path here = context.inputs.path("").toAbsolutePath().normalize();
    List<Finding> placed = new ArrayList<>();
    for (Finding finding : findings) {
      Path file = here.resolve(inWorkingTree.apply(Path.of(finding.place().file()))).normalize();
      placed.add(
          finding.in(
              (file.startsWith(here) && !file.equals(here) ? here.relativize(file) : file)
                  .toString()));
    }
    long errors = placed.stream().filter(finding -> finding.severity() == Severity.ERROR).count();
    if (errors > 0) {
      context.report.reject();
    }
    if (json) {
      context.report.answer(null, new Checked(registrations, placed));
      return;
    }
    Consumer<String> outcomes =
        report == ReportFormat.TEXT ? context.printer::line : context.printer::note;
    registrations.forEach(
        done ->
            outcomes.accept(
                done.name() + "@" + done.version() + ": " + JsonValues.word(done.outcome())));
    report.print(placed, context.printer);
    context.printer.note(
        Reporter.count(errors, "error")
            + ", "
            + Reporter.count(placed.size() - errors, "other finding"));
  }
}
