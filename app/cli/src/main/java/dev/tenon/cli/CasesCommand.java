package dev.tenon.cli;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.Cases;
import dev.tenon.cli.read.ContractFile;
import dev.tenon.cli.write.Answers;
import dev.tenon.engine.json.JsonWriter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(description = "Generate instances on both sides of each boundary of a contract.")
final class CasesCommand extends Operation {
  @Parameters(paramLabel = "CONTRACT", description = "A file, or - for standard input.")
  String contract = "";

  @Override
  void run(Session session) {
    ContractFile file = session.contracts.one(contract);
    Cases cases = file.apply(session.engineFor(List.of(file)), AdmittedContract::cases);
    if (json) {
      session.report.answer(null, cases);
      return;
    }
    for (Case each : cases.cases()) {
      session.printer.line(
          "%-7s  %-15s  %-15s  %s"
              .formatted(
                  each.valid() ? "valid" : "invalid",
                  Answers.word(each.kind()),
                  each.target().isEmpty() ? "(root)" : each.target(),
                  JsonWriter.text(each.instance())));
    }
    session.printer.note(
        Report.count(cases.cases().size(), "case")
            + (cases.truncated() ? "; a limit left some out" : ""));
  }
}
