package dev.tenon.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A JVM that runs {@link NumberedWrites} on a folder, and that a test may kill. */
final class WriterProcess implements AutoCloseable {
  private final Process process;
  private final BufferedReader answers;
  private final Path log;

  /** Its log and temporary files go beside the folder. */
  WriterProcess(Path folder) throws IOException {
    Path scratch = Files.createTempDirectory(folder.getParent(), "process");
    log = scratch.resolve("log");
    process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-Xmx64m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + scratch,
                "-cp",
                System.getProperty("java.class.path"),
                NumberedWrites.class.getName(),
                folder.toString())
            .redirectError(log.toFile())
            .start();
    answers = process.inputReader(UTF_8);
  }

  long pid() {
    return process.pid();
  }

  boolean isAlive() {
    return process.isAlive();
  }

  /** Asks for a write, and does not wait for it. */
  void send(int number) throws IOException {
    process.getOutputStream().write((number + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  /** The next answer or, if the process has ended, its log. */
  String answer() throws IOException {
    String line = answers.readLine();
    return line == null ? Files.readString(log) : line;
  }

  String write(int number) throws IOException {
    send(number);
    return answer();
  }

  /** Kills it as {@code kill -9} does, and counts the acknowledgements that were still unread. */
  int kill() {
    // Unlike the process's own method, this leaves its output open.
    process.toHandle().destroyForcibly();
    process.onExit().join();
    return (int) answers.lines().filter(NumberedWrites.STORED::equals).count();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
