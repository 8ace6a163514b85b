package dev.tenon.benchmarks;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** Portkey's gateway in a process of its own, started by the script that lies beside the data. */
final class Portkey implements AutoCloseable {
  private final int port = Server.freePort();
  private final Process process;

  Portkey(Path data) throws IOException {
    process =
        new ProcessBuilder(data.resolve("../peers/portkey").toString(), Integer.toString(port))
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
    while (!isListening()) {
      if (!process.isAlive()) {
        throw new IOException("Portkey did not start");
      }
      LockSupport.parkNanos(Duration.ofMillis(200).toNanos());
    }
  }

  private boolean isListening() {
    try (Socket unused = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return true;
    } catch (IOException e) {
      return false;
    }
  }

  URI uri() {
    return URI.create("http://127.0.0.1:" + port + "/v1/chat/completions");
  }

  /** Every request needs them. Without the host, Portkey would call the vendor. */
  static Map<String, String> headers(String upstream) {
    return Map.of("x-portkey-provider", "openai", "x-portkey-custom-host", upstream);
  }

  ProcessHandle process() {
    return process.toHandle();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
