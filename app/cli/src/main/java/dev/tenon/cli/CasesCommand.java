package dev.tenon.cli;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.Cases;
import dev.tenon.api.JsonValues;
import dev.tenon.cli.write.JsonFormat;
import dev.tenon.files.ContractFile;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Generate instances on both sides of each boundary of a contract.")
final class CasesCommand extends BaseCommand {
  @Parameters(paramLabel = "CONTRACT", description = "A file, or - for standard input.")
  String contract = "";

  @Option(
      names = {"-t", "--tool"},
      order = 9,
      paramLabel = "NAME",
      description = "Only this tool of a list.")
  @Nullable String tool;

  @Override
  void run(CommandContext context) throws IOException {
    ToolFile tools = new ToolFile(context, contract);
    if (tool != null || !tools.isList()) {
      print(context, tools.named(tool), false);
    } else {
      context.each(List.copyOf(tools.byName().values()), file -> print(context, file, true));
    }
  }

  private void print(CommandContext context, ContractFile file, boolean named) {
    Cases cases = file.apply(context.engineFor(List.of(file)), AdmittedContract::cases);
    String name = file.contract().name();
    if (json) {
      context.report.answerText("tool", named ? name : null, JsonFormat.json(cases));
      return;
    }
    if (named) {
      context.printer.line(name + ":");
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
