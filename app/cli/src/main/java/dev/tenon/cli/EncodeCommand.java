package dev.tenon.cli;

import dev.tenon.api.ValidateOptions;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Check data and print it in a vendor's shape.")
final class EncodeCommand extends InstanceCommand {
  @Option(
      names = {"-p", "--profile"},
      order = 1,
      required = true,
      paramLabel = "ID",
      description = "The vendor's profile.")
  String profile = "";

  @Override
  void run(CommandContext context) throws IOException {
    ValidateOptions options =
        new ValidateOptions(profile, null, side, revealKeys, false, false, null);
    judge(
        context,
        options,
        (admitted, text) -> admitted.encode(context.tenon.parse(text), options),
        "encoded");
  }
}
