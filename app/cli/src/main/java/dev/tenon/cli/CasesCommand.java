package dev.tenon.cli;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.Cases;
import dev.tenon.api.JsonValues;
import dev.tenon.files.ContractFile;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Generate instances on both sides of each boundary of a contract.")
final class CasesCommand extends BaseCommand {
  @Parameters(paramLabel = "CONTRACT", description = "A file, or - for standard input.")
  String contract = "";

  @Override
  void run(CommandContext context) {
    ContractFile file = context.contracts.one(contract);
    Cases cases = file.apply(context.engineFor(List.of(file)), AdmittedContract::cases);
    if (json) {
      context.report.answer(null, cases);
      return;
    }
    for (Case each : cases.cases()) {
      context.printer.line(
          "%-7s  %-15s  %-15s  %s"
              .formatted(
                  each.valid() ? "valid" : "invalid",
                  JsonValues.word(each.kind()),
                  each.target().isEmpty() ? "(root)" : each.target(),
                  JsonValues.text(each.instance())));
    }
    context.printer.note(
        Reporter.count(cases.cases().size(), "case")
            + (cases.truncated() ? "; a limit left some out" : ""));
  }
}
