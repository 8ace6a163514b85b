package dev.tenon.cli;

import dev.tenon.api.LintFinding;
import dev.tenon.api.LintOptions;
import dev.tenon.api.LintReport;
import dev.tenon.api.Problem;
import dev.tenon.api.Severity;
import dev.tenon.api.Tenon;
import dev.tenon.api.ToolSetReport;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FilePosition;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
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

  @Option(
      names = "--set",
      order = 3,
      description = "Lint them as the tools of one server. A file that lists tools implies it.")
  boolean set;

  @Override
  void run(CommandContext context) throws IOException {
    Tenon tenon = context.engine();
    LintOptions options = LintOptions.DEFAULTS.withProfiles(profiles);
    List<ContractFile> files = context.contracts.tools(contracts, context.report::failure);
    if (set
        || (files.isEmpty() && context.report.status() == FINE)
        || files.stream().anyMatch(ContractFile::isListed)) {
      together(context, tenon, files, options);
      return;
    }
    context.each(
        files,
        file -> {
          LintReport report = file.apply(tenon, admitted -> admitted.lint(options));
          show(context, report.findings(), file::place);
          if (json) {
            context.report.answer(context.areMany(contracts) ? file.name() : null, report);
          } else {
            context.printer.note(
                summary(
                    file.name(),
                    report.findings().size(),
                    report.waived().size(),
                    report.truncated()));
          }
        });
  }

  private void together(
      CommandContext context, Tenon tenon, List<ContractFile> files, LintOptions options) {
    ToolSetReport all =
        tenon.admitTools(files.stream().map(ContractFile::value).toList()).lint(options);
    int findings = all.findings().size();
    int waived = all.waived().size();
    boolean truncated = all.truncated();
    for (int index = 0; index < files.size(); index++) {
      ToolSetReport.Result result = all.results().get(index);
      if (result instanceof LintReport report) {
        show(context, report.findings(), files.get(index)::place);
        findings += report.findings().size();
        waived += report.waived().size();
        truncated |= report.truncated();
      } else if (json) {
        context.report.reject();
      } else {
        context.report.failure(files.get(index).failure((Problem) result));
      }
    }
    show(context, all.findings(), pointer -> place(files, pointer));
    if (json) {
      context.report.answer(null, all);
    } else {
      context.printer.note(
          summary(Reporter.count(files.size(), "tool"), findings, waived, truncated));
    }
  }

  /** The place of a pointer that starts with a tool's index, or is empty for the whole set. */
  private FilePosition place(List<ContractFile> files, String pointer) {
    if (pointer.isEmpty()) {
      return new FilePosition(String.join(", ", contracts), 0, 0);
    }
    String index = pointer.split("/", 3)[1];
    return files.get(Integer.parseInt(index)).place(pointer.substring(1 + index.length()));
  }

  /** Sets the exit status, and prints the findings unless the answer is to be JSON. */
  private void show(
      CommandContext context, List<LintFinding> findings, Function<String, FilePosition> places) {
    for (LintFinding finding : findings) {
      if (finding.severity().compareTo(failOn) <= 0) {
        context.report.reject();
      }
      if (!json) {
        context.printer.line(
            Reporter.describe(
                places.apply(finding.pointer()),
                finding.severity(),
                finding.message(),
                finding.rule()));
        context.printer.line("  " + finding.hint());
      }
    }
  }

  private static String summary(String subject, int findings, int waived, boolean truncated) {
    return subject
        + ": "
        + Reporter.count(findings, "finding")
        + (waived == 0 ? "" : ", " + waived + " waived")
        + (truncated ? ", and there may be more" : "");
  }
}
