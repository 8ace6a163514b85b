package dev.tenon.cli;

import dev.tenon.api.Contract;
import dev.tenon.api.Difference;
import dev.tenon.api.FetchedVersion;
import dev.tenon.api.JsonValues;
import dev.tenon.cli.check.PushOrder;
import dev.tenon.files.ContractFile;
import dev.tenon.files.FilePosition;
import dev.tenon.registry.RegistryClient;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(description = "Register contracts with a Tenon server, oldest version first.")
final class PushCommand extends ContractsCommand {
  /** Every contract that can register an {@code $id} has one of these. */
  private static final Pattern MAY_SHARE_SCHEMA = Pattern.compile("\"\\$?id\":\"|\"resources\":");

  @Mixin RegistryOptions registry = new RegistryOptions();

  @Option(
      names = "--dry-run",
      order = 3,
      description = "Ask the registry what a push would do, and store nothing.")
  boolean dryRun;

  /** What a real push would have stored by now. */
  private final List<ContractFile> unstored = new ArrayList<>();

  /** The names among those whose schemas other contracts may refer to. */
  private final Set<String> sharing = new HashSet<>();

  @Override
  void run(CommandContext context) {
    RegistryClient client = registry.client(context);
    List<ContractFile> files =
        PushOrder.named(
            context.contracts.tools(contracts, context.report::failure), context.report::failure);
    if (context.report.status() != FINE) {
      return;
    }
    // The second of two would become a new version of the first.
    Map<String, ContractFile> unused =
        ToolFile.byName(files.stream().filter(PushOrder::isNumberedByRegistry).toList());
    PushOrder.send(
        files,
        file -> {
          RegistryClient.Answer answer = send(context, client, file);
          if (dryRun
              && answer.accepted()
              && !answer.body().getString("outcome").equals("unchanged")) {
            unstored.add(file);
            if (MAY_SHARE_SCHEMA.matcher(JsonValues.text(file.value())).find()) {
              sharing.add(file.contract().name());
            }
          }
          return new PushOrder.Attempt(
              answer.accepted() ? null : answer.body().getString("code"),
              () -> print(context, file, answer));
        },
        file ->
            context.printer.note(
                file.name() + ": not sent, because an earlier version was refused"));
  }

  /** A dry run sends a file behind the unstored ones that bear on it, to be judged in one go. */
  private RegistryClient.Answer send(
      CommandContext context, RegistryClient client, ContractFile file) {
    Contract contract = file.contract();
    List<ContractFile> before =
        unstored.stream()
            .filter(
                earlier ->
                    earlier.contract().name().equals(contract.name())
                        || sharing.contains(earlier.contract().name()))
            .toList();
    return before.isEmpty() && !PushOrder.isNumberedByRegistry(file)
        ? client.put(contract.name(), contract.version(), withRecord(file, file.value()), dryRun)
        : client.add(
            Stream.concat(before.stream(), Stream.of(file))
                .map(each -> listed(context, each))
                .toList(),
            dryRun);
  }

  /** In a list, a contract without a number would be given one. */
  private static JsonValue listed(CommandContext context, ContractFile file) {
    return withRecord(
        file,
        file.isListed() || file.states("version")
            ? file.value()
            : context
                .engine()
                .document(file.value())
                .with(Map.of("version", JsonValues.JSON.createValue(file.contract().version()))));
  }

  /** The registry refuses a file that is wrong about whether its version is withdrawn. */
  private static JsonValue withRecord(ContractFile file, JsonValue value) {
    return file.fetched()
        .<JsonValue>map(
            record ->
                new FetchedVersion(value.asJsonObject(), record.withdrawn(), record.follows())
                    .toJson())
        .orElse(value);
  }

  /** A conflict has no pointer. As in a check, a refused change is placed where it allows less. */
  private static FilePosition placeOf(ContractFile file, JsonObject refusal) {
    if (!(refusal.get("diff") instanceof JsonObject diff)) {
      return refusal.getString("code").equals("version_conflict")
          ? file.place("/version")
          : file.placeAsSent(refusal.getString("pointer", ""));
    }
    List<String> effects = Stream.of(Difference.Effect.values()).map(JsonValues::word).toList();
    return file.place(
        diff.getJsonArray("changes").getValuesAs(JsonObject.class).stream()
            .min(Comparator.comparing(change -> effects.indexOf(change.getString("effect"))))
            .map(change -> change.getString("pointer"))
            .orElse("/version"));
  }

  private void print(CommandContext context, ContractFile file, RegistryClient.Answer answer) {
    Contract contract = file.contract();
    JsonObject body = answer.body();
    String label =
        contract.name()
            + (PushOrder.isNumberedByRegistry(file) && !answer.accepted()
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
                  placeOf(file, body),
                  label,
                  body.getString("detail", ""),
                  body.getString("code")));
    }
    if (!answer.accepted()) {
      context.report.reject();
    }
  }
}
