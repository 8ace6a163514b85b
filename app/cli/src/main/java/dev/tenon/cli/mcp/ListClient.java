package dev.tenon.cli.mcp;

import static dev.tenon.api.JsonValues.object;
import static jakarta.json.JsonValue.EMPTY_JSON_OBJECT;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tenon.api.JsonValues;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.InputException;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** An MCP client that asks a server for its tools, and for nothing else. */
public final class ListClient {
  private static final int PATIENCE_SECONDS = 120;
  private static final JsonObject INFO = object().add("name", "tenon").add("version", "1").build();

  private final ServerProcess server;
  private final BlockingQueue<Optional<RpcMessage>> received = new LinkedBlockingQueue<>();

  private ListClient(ServerProcess server, Printer printer) {
    this.server = server;
    server.read(
        printer,
        message -> received.add(Optional.of(message)),
        () -> received.add(Optional.empty()));
  }

  /** All pages as one {@code tools/list} result. */
  public static JsonObject list(List<String> command, Path folder, Printer printer) {
    try (ServerProcess server = new ServerProcess(command, folder)) {
      List<JsonValue> tools = new ListClient(server, printer).tools();
      server.finish();
      return object().add("tools", JsonValues.array(tools)).build();
    }
  }

  private List<JsonValue> tools() {
    boolean greeted =
        ask(RpcMessage.request("tenon", "initialize", identity("", "2025-11-25", "capabilities")))
                .at("result")
            != null;
    if (greeted) {
      server.send(RpcMessage.notification("notifications/initialized"));
    }
    ToolPages pages =
        new ToolPages(
            greeted
                ? EMPTY_JSON_OBJECT
                : identity(RpcMessage.META, RpcMessage.STATELESS_REVISION, "clientCapabilities"));
    Optional<RpcMessage> request = Optional.of(pages.first());
    while (request.isPresent()) {
      request = pages.next(ask(request.get()));
    }
    return pages.tools();
  }

  private static JsonObject identity(String prefix, String revision, String capabilities) {
    return object()
        .add(prefix + "protocolVersion", revision)
        .add(prefix + capabilities, EMPTY_JSON_OBJECT)
        .add(prefix + "clientInfo", INFO)
        .build();
  }

  private RpcMessage ask(RpcMessage request) {
    server.send(request);
    long deadline = System.nanoTime() + SECONDS.toNanos(PATIENCE_SECONDS);
    while (true) {
      RpcMessage message = receive(request.method(), deadline);
      if (message.answered().equals(request.key("id"))) {
        return message;
      }
      if (message.isRequest()) {
        server.send(
            message.method().equals("ping")
                ? message.result(EMPTY_JSON_OBJECT)
                : message.error(RpcMessage.UNKNOWN_METHOD, "Method not found"));
      }
    }
  }

  private RpcMessage receive(String method, long deadline) {
    try {
      Optional<RpcMessage> next = received.poll(deadline - System.nanoTime(), NANOSECONDS);
      if (next == null) {
        throw InputException.misuse(
            "the server did not answer " + method + " in " + PATIENCE_SECONDS + " seconds");
      }
      return next.orElseThrow(
          () ->
              InputException.misuse(
                  "the server ended with status "
                      + server.finish()
                      + " before it answered "
                      + method));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw InputException.misuse("interrupted before the server answered " + method);
    }
  }
}
