package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Posts calls in rotation with wrk, from one thread and 16 connections. */
final class Wrk {
  /** A POST whose body is JSON on one line. */
  record Call(String path, String body) {}

  private final Path script;
  private final Path calls;
  private final Map<String, String> headers;

  /** Its files go into the folder. */
  Wrk(List<Call> calls, Map<String, String> headers, Path folder) throws IOException {
    this.headers = headers;
    try (InputStream lua = requireNonNull(Wrk.class.getResourceAsStream("rotate.lua"))) {
      this.script = Files.write(Files.createTempFile(folder, "rotate", ".lua"), lua.readAllBytes());
      this.calls =
          Files.write(
              Files.createTempFile(folder, "calls", ".txt"),
              calls.stream().map(call -> call.path + " " + call.body).toList());
    }
  }

  /** Answers a second. A failed connection, or a status of 400 or more, ends the measurement. */
  double rate(URI server, int seconds) {
    List<String> command =
        new ArrayList<>(List.of("wrk", "-t1", "-c16", "-d" + seconds, "-s" + script));
    headers.forEach((name, value) -> command.addAll(List.of("-H", name + ": " + value)));
    command.addAll(List.of(server.toString(), "--", calls.toString()));
    String output = run(command.toArray(String[]::new));
    String[] figures = output.substring(output.lastIndexOf('\n') + 1).split("\t", -1);
    if (Long.parseLong(figures[2]) > 0) {
      throw new IllegalStateException("some calls failed:\n" + output);
    }
    return Double.parseDouble(figures[0]) / Double.parseDouble(figures[1]) * 1e6;
  }

  /** What a program prints, if it succeeds. */
  static String run(String... command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      if (process.onExit().join().exitValue() != 0) {
        throw new IOException(output);
      }
      return output;
    } catch (IOException e) {
      throw new UncheckedIOException("could not run " + command[0], e);
    }
  }
}
