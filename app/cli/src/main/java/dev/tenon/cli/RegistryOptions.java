package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.files.InputException;
import dev.tenon.registration.MemoryRegistry;
import dev.tenon.registry.RegistryClient;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that lead to a registry. */
final class RegistryOptions {
  @Option(
      names = "--registry",
      order = 1,
      paramLabel = "URL",
      description = "The server. Default for push and pull: TENON_REGISTRY.")
  @Nullable String address;

  @Option(
      names = "--token-file",
      order = 2,
      paramLabel = "FILE",
      description = "Holds a bearer token. Default: the token in TENON_TOKEN.")
  @Nullable String tokenFile;

  RegistryClient client(CommandContext context) {
    String server =
        Optional.ofNullable(address)
            .or(() -> context.settings.text("tenon.registry"))
            .orElseThrow(
                () -> InputException.misuse("name the server with --registry or TENON_REGISTRY"));
    String token =
        tokenFile == null
            ? context.settings.text("tenon.token").orElse(null)
            : new String(context.inputs.one(tokenFile).text(1 << 16), UTF_8).strip();
    return new RegistryClient(
        server, token, "TENON_TOKEN or --token-file", Duration.ofMinutes(2), context.tenon);
  }

  /** All that the registry holds, at one moment. */
  MemoryRegistry contents(CommandContext context) {
    Map<String, byte[]> export = client(context).export();
    try {
      return MemoryRegistry.ofExport(context.engine(), export);
    } catch (IllegalArgumentException e) {
      throw InputException.misuse("the registry's export cannot be read: " + e.getMessage());
    }
  }
}
