package dev.tenon.cli.mcp;

import dev.tenon.api.Tenon;
import dev.tenon.cli.write.Printer;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Runs a server behind a {@link Relay}, until the client or the server ends. */
public final class StdioWrapper {
  private StdioWrapper() {}

  /** Returns the server's exit status. */
  public static int run(
      Tenon tenon,
      @Nullable String profile,
      List<String> command,
      Path folder,
      InputStream in,
      Printer printer) {
    ListedTools tools = new ListedTools(tenon, profile, printer::note);
    try (ServerProcess server = new ServerProcess(command, folder)) {
      Relay relay =
          new Relay(
              tools, message -> printer.verbatim(message.bytes()), server::send, printer::note);
      CompletableFuture<Boolean> serverEnded = new CompletableFuture<>();
      CompletableFuture<Boolean> clientEnded = new CompletableFuture<>();
      server.read(printer, relay::fromServer, () -> serverEnded.complete(true));
      RpcMessage.readAll(
          in,
          relay::fromClient,
          () -> {
            // Calls that wait for the tool list still need the server's input.
            ServerProcess.await(relay.noCallWaits(), Duration.ofSeconds(60));
            clientEnded.complete(true);
          });
      server.awaitExitOr(CompletableFuture.anyOf(clientEnded, serverEnded));
      int status = server.finish();
      ServerProcess.await(serverEnded, Duration.ofSeconds(10));
      return status;
    }
  }
}
