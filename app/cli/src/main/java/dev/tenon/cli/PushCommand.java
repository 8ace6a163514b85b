package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Code;
import dev.tenon.api.Contract;
import dev.tenon.files.ContractFile;
import dev.tenon.files.InputException;
import dev.tenon.registry.RegistryClient;
import jakarta.json.JsonObject;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Register contracts with a Tenon server, oldest version first.")
final class PushCommand extends ContractsCommand {

  @Option(
      names = "--registry",
      order = 1,
      paramLabel = "URL",
      description = "The server. Default: TENON_REGISTRY.")
  @Nullable String registry;

  @Option(
      names = "--token-file",
      order = 2,
      paramLabel = "FILE",
      description = "Holds a bearer token. Default: the token in TENON_TOKEN.")
  @Nullable String tokenFile;

  @Option(
      names = "--dry-run",
      order = 3,
      description = "Ask the registry about each contract, and store nothing.")
  boolean dryRun;

  @Override
  void run(CommandContext context) {
    String address =
        Optional.ofNullable(registry)
            .or(() -> context.settings.text("tenon.registry"))
            .orElseThrow(
                () -> InputException.misuse("name the server with --registry or TENON_REGISTRY"));
    RegistryClient client =
        new RegistryClient(
            address,
            token(context),
            "TENON_TOKEN or --token-file",
            Duration.ofMinutes(2),
            context.tenon);
    List<ContractFile> files =
        new ArrayList<>(context.contracts.tools(contracts, context.report::failure));
    for (ContractFile file : files) {
      if (!file.states("name")) {
        context.report.failure(
            InputException.at(
                file.place(""),
                Code.INVALID_CONTRACT,
                "to be registered, a schema needs a contract with a \"name\" around it"));
      }
    }
    if (context.report.status() != FINE) {
      return;
    }
    // The second of two would become a new version of the first.
    Map<String, ContractFile> unused =
        ToolFile.byName(files.stream().filter(PushCommand::isNumberedByRegistry).toList());
    files.sort(Comparator.comparing(file -> file.contract().version()));
    Set<String> refused = new HashSet<>();
    for (ContractFile file : files) {
      if (refused.contains(file.contract().name())) {
        context.printer.note(file.name() + ": not sent, because an earlier version was refused");
      } else if (!push(context, client, file)) {
        refused.add(file.contract().name());
        context.report.reject();
      }
    }
  }

  private static boolean isNumberedByRegistry(ContractFile file) {
    return file.isListed() && !file.states("version");
  }

  private boolean push(CommandContext context, RegistryClient client, ContractFile file) {
    Contract contract = file.contract();
    RegistryClient.Answer answer =
        isNumberedByRegistry(file)
            ? client.add(file.value(), dryRun)
            : client.put(contract.name(), contract.version(), file.value(), dryRun);
    JsonObject body = answer.body();
    String label =
        contract.name()
            + (isNumberedByRegistry(file) && !answer.accepted()
                ? ""
                : "@" + body.getInt("version", contract.version()));
    if (json) {
      context.report.answer(
          context.areMany(contracts) || file.isListed() ? file.name() : null, body);
    } else if (answer.accepted()) {
      context.printer.line(label + ": " + body.getString("outcome") + (dryRun ? " (dry run)" : ""));
    } else {
      context.printer.note(
          "%s: %s is refused: %s [%s]"
              .formatted(
                  file.placeAsSent(body.getString("pointer", "")),
                  label,
                  body.getString("detail", ""),
                  body.getString("code")));
    }
    return answer.accepted();
  }

  private @Nullable String token(CommandContext context) {
    return tokenFile == null
        ? context.settings.text("tenon.token").orElse(null)
        : new String(context.inputs.one(tokenFile).text(1 << 16), UTF_8).strip();
  }
}
