package dev.tenon.cli;

import dev.tenon.api.LintFinding;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.Severity;
import dev.tenon.api.Tenon;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.ContractFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Look for design mistakes in contracts.")
final class LintCommand extends ContractsCommand {

  @Option(
      names = {"-p", "--profile"},
      order = 1,
      split = ",",
      paramLabel = "ID",
      description = "Also lint what this profile compiles.")
  List<String> profiles = new ArrayList<>();

  @Option(
      names = "--fail-on",
      order = 2,
      paramLabel = "error|warning|info",
      description = "The least severity that gives exit status 1. Default: error.")
  Severity failOn = Severity.ERROR;

  @Override
  void run(CommandContext context) throws IOException {
    Tenon tenon = context.engine();
    LintOptions options = LintOptions.DEFAULTS.withProfiles(profiles);
    context.eachContract(
        contracts,
        file -> {
          LintReport report = file.apply(tenon, admitted -> admitted.lint(options));
          if (report.findings().stream().anyMatch(each -> each.severity().compareTo(failOn) <= 0)) {
            context.report.reject();
          }
          if (json) {
            context.report.answer(context.areMany(contracts) ? file.name() : null, report);
          } else {
            print(context.printer, file, report);
          }
        });
  }

  private static void print(Printer printer, ContractFile file, LintReport report) {
    for (LintFinding finding : report.findings()) {
      printer.line(
          Reporter.describe(
              file.place(finding.pointer()),
              finding.severity(),
              finding.message(),
              finding.rule()));
      printer.line("  " + finding.hint());
    }
    printer.note(
        file.name()
            + ": "
            + Reporter.count(report.findings().size(), "finding")
            + (report.waived().isEmpty() ? "" : ", " + report.waived().size() + " waived")
            + (report.truncated() ? ", and there may be more" : ""));
  }
}
