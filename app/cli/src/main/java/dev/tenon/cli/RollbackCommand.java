package dev.tenon.cli;

import dev.tenon.files.FileFormat;
import dev.tenon.files.InputFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(description = "Restore the originals from a migration's saved answers.")
final class RollbackCommand extends BaseCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "ANSWERS",
      description = "What migrate --json or the REST interface answered. Default: standard input.")
  String answers = "-";

  @Option(
      names = {"-o", "--output"},
      order = 1,
      paramLabel = "FILE",
      description = "Write here, and rejected lines beside it. Default: standard output.")
  @Nullable String output;

  @Override
  void run(CommandContext context) throws IOException {
    InputFile input = context.inputs.one(answers);
    if (input.format() == FileFormat.JSON) {
      // Only a stream's answers have a line number, and it comes first.
      PeekedInput peeked = PeekedInput.of(input);
      input =
          peeked.start().startsWith("{\"line\":") ? peeked.as(FileFormat.NDJSON) : peeked.input();
    }
    InstanceProcessor processor =
        new InstanceProcessor(context, json, context.tenon::rollback, Reporter::describe)
            .withLimit(context.tenon.limits().forAnswers().bytes());
    var written = new MigratedFile(context, processor).send(input, output, json);
    if (!json) {
      context.printer.note(
          processor.passed() + " rolled back, " + processor.rejected() + " rejected");
    }
    written.forEach(context.printer::note);
  }
}
