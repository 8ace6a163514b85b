package dev.tenon.cli.mcp;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tenon.api.JsonValues;
import dev.tenon.cli.write.Printer;
import dev.tenon.files.InputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.function.Consumer;

/** A stdio server with the processes that it starts. All of them end when this is closed. */
final class ServerProcess implements AutoCloseable {
  private final Process process;
  private final Set<ProcessHandle> family = ConcurrentHashMap.newKeySet();
  private final Thread onSignal = new Thread(this::terminate);

  /** A server may write before it reads on, so whoever reads its output must not wait to write. */
  private final ExecutorService writer =
      new ThreadPoolExecutor(
          1, 1, 0, SECONDS, new LinkedBlockingQueue<>(), new ThreadPoolExecutor.DiscardPolicy());

  ServerProcess(List<String> command, Path folder) {
    try {
      process =
          new ProcessBuilder(command)
              .directory(folder.toAbsolutePath().toFile())
              .redirectError(ProcessBuilder.Redirect.INHERIT)
              .start();
    } catch (IOException e) {
      Throwable cause = e.getCause() == null ? e : e.getCause();
      throw InputException.misuse(
          "cannot start " + JsonValues.quote(command.get(0)) + ": " + cause.getMessage());
    }
    family.add(process.toHandle());
    Runtime.getRuntime().addShutdownHook(onSignal);
  }

  /** Hands over the server's messages. Its other lines may hold data, so they are not shown. */
  void read(Printer printer, Consumer<RpcMessage> each, Runnable atEnd) {
    RpcMessage.readAll(
        process.getInputStream(),
        message -> {
          if (message.isRpc()) {
            each.accept(message);
          } else {
            printer.note("tenon: dropped a line of the server's output that is not JSON-RPC");
          }
        },
        atEnd);
  }

  void send(RpcMessage message) {
    writer.execute(
        () -> {
          try {
            OutputStream in = process.getOutputStream();
            in.write(message.bytes());
            in.write('\n');
            in.flush();
          } catch (IOException ended) {
            // The server's exit status reports this.
          }
        });
  }

  /** Waits for the server to exit, or for this event. */
  void awaitExitOr(CompletableFuture<?> event) {
    CompletableFuture<?> either = CompletableFuture.anyOf(process.onExit(), event);
    do {
      // Once the server has gone, nothing tells which processes were its children.
      noteChildren();
    } while (!await(either, Duration.ofSeconds(1)));
  }

  /** Closes the server's input and gives it time. The status is 0 if it does not use that time. */
  int finish() {
    noteChildren();
    writer.execute(
        () -> {
          try {
            process.getOutputStream().close();
          } catch (IOException ended) {
            // The server's exit status reports this.
          }
        });
    int status = await(process.onExit(), Duration.ofSeconds(5)) ? process.exitValue() : 0;
    terminate();
    return status;
  }

  @Override
  public void close() {
    terminate();
    writer.shutdown();
    try {
      Runtime.getRuntime().removeShutdownHook(onSignal);
    } catch (IllegalStateException signalled) {
      // The hook is running already.
    }
  }

  private void terminate() {
    noteChildren();
    family.forEach(ProcessHandle::destroy);
    await(
        CompletableFuture.allOf(
            family.stream().map(ProcessHandle::onExit).toArray(CompletableFuture<?>[]::new)),
        Duration.ofSeconds(1));
    family.forEach(ProcessHandle::destroyForcibly);
    family.clear();
  }

  private void noteChildren() {
    family.removeIf(each -> !each.isAlive());
    if (process.isAlive()) {
      process.descendants().forEach(family::add);
    }
  }

  /** Whether the event came in time. */
  static boolean await(CompletableFuture<?> event, Duration time) {
    return event
        .thenApply(unused -> true)
        .completeOnTimeout(false, time.toSeconds(), SECONDS)
        .join();
  }
}
