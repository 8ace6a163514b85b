package dev.tenon.cli;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Parameters;

/** A command that works on any number of contracts. */
abstract class ContractsCommand extends BaseCommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "CONTRACT",
      description = "Files or folders, or - for standard input.")
  List<String> contracts = new ArrayList<>();
}
