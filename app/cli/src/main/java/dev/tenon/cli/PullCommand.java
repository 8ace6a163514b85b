package dev.tenon.cli;

import dev.tenon.api.FetchedVersion;
import dev.tenon.api.JsonValues;
import dev.tenon.cli.write.AtomicFile;
import dev.tenon.cli.write.JsonFormat;
import dev.tenon.registration.Entry;
import dev.tenon.registration.History;
import dev.tenon.registration.Index;
import dev.tenon.registration.MemoryRegistry;
import jakarta.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Write every version in a registry to a folder.")
final class PullCommand extends BaseCommand {
  @Parameters(
      index = "0",
      paramLabel = "DIR",
      description = "Gets NAME/VERSION.json for each. Those files are replaced; others stay.")
  String folder = "";

  @Mixin RegistryOptions registry = new RegistryOptions();

  @Override
  void run(CommandContext context) throws IOException {
    MemoryRegistry contents = registry.contents(context);
    Files.createDirectories(context.inputs.path(folder));
    for (History history : contents.histories()) {
      Path parent = Path.of(folder, Index.portable(history.name()));
      Files.createDirectories(context.inputs.path(parent.toString()));
      for (Entry version : history.versions()) {
        String name = parent.resolve(version.version() + ".json").toString();
        try (AtomicFile file = new AtomicFile(context.output(name), null)) {
          file.out()
              .write(JsonValues.utf8(JsonFormat.pretty(document(contents, history, version))));
          file.commit();
        }
        if (json) {
          context.report.answer(
              name,
              JsonValues.object()
                  .add("name", version.name())
                  .add("version", version.version())
                  .build());
        } else {
          context.printer.line(version.reference() + ": " + name);
        }
      }
    }
  }

  /** The record is kept only where it says more than the numbers do, so a file is safe to copy. */
  private static JsonObject document(MemoryRegistry contents, History history, Entry version) {
    JsonObject contract = contents.contract(version);
    boolean followsPlainly =
        version.follows() == 0
            || (version.follows() == version.version() - 1
                && !history.require(version.follows()).withdrawn());
    return followsPlainly && history.entries(version.version()).stream().allMatch(Entry::hasText)
        ? contract
        : new FetchedVersion(contract, version.withdrawn(), version.follows()).toJson();
  }
}
