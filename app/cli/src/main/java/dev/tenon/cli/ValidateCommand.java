package dev.tenon.cli;

import dev.tenon.api.Code;
import dev.tenon.api.ValidateOptions;
import dev.tenon.files.InputException;
import dev.tenon.files.InputFile;
import dev.tenon.files.ParsedFile;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Check data, or a model's answer, against a contract.")
final class ValidateCommand extends InstanceCommand {
  @Option(
      names = {"-p", "--profile"},
      order = 1,
      paramLabel = "ID",
      description = "Decode from this vendor's shape first, and print the decoded instance.")
  @Nullable String profile;

  @Option(
      names = "--binding",
      order = 2,
      paramLabel = "HASH",
      description = "Fail unless the compiled shape still has this fingerprint.")
  @Nullable String binding;

  @Option(
      names = "--repair",
      order = 3,
      description = "Mend a model's slips, where the answer can have only one meaning.")
  boolean repair;

  @Option(
      names = "--feedback",
      order = 4,
      description = "Print a message for the model with a rejection.")
  boolean feedback;

  @Option(
      names = "--call-id",
      order = 5,
      paramLabel = "ID",
      description = "The tool call that the feedback answers.")
  @Nullable String callId;

  @Option(
      names = "--host-values",
      order = 6,
      paramLabel = "FILE",
      description = "The values of hostFilled members, by pointer.")
  @Nullable String hostValues;

  @Override
  void run(CommandContext context) throws IOException {
    ValidateOptions options =
        new ValidateOptions(profile, binding, side, revealKeys, feedback, repair, callId)
            .withHostValues(hostValues(context));
    judge(context, options, (admitted, text) -> admitted.validate(text, options), "accepted");
  }

  private Map<String, JsonValue> hostValues(CommandContext context) {
    if (hostValues == null) {
      return Map.of();
    }
    InputFile input = context.inputs.one(hostValues);
    ParsedFile values =
        ParsedFile.instance(input, input.text(context.tenon.limits().bytes()), context.tenon);
    if (values.value() instanceof JsonObject byPointer) {
      return byPointer;
    }
    throw InputException.at(
        values.place(""),
        Code.INVALID_REQUEST,
        "host values are an object of pointers and their values");
  }
}
