package dev.tenon.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.net.HttpURLConnection;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * One request to a warm server, to the answer's last byte, against warm Jackson in this process.
 */
final class RestMigration implements MigrationRow.Way {
  private static final String NDJSON = "application/x-ndjson";
  private static final int HEAP_MB = 128;
  private static final long TIMED_BYTES = 32 << 20;
  private static final int ROUNDS = 7;

  /** Small records fill three heaps only after many times the work. */
  private static final long MOST_RECORDS = 2_000_000;

  private final Server small = Server.start(HEAP_MB + "m", Map.of());

  @Override
  public String flags() {
    return "none for the timed server; "
        + ManagementFactory.getRuntimeMXBean().getInputArguments()
        + " for Jackson";
  }

  @Override
  public MigrationRow.Result measure(Backlog backlog, Path folder) throws IOException {
    Path large = folder.resolve("large.ndjson");
    long bytes =
        Math.min((3L * HEAP_MB) << 20, MOST_RECORDS * backlog.entries().get(0).old().length());
    check(register(backlog, small), large, backlog, backlog.write(large, bytes));

    Path input = folder.resolve("timed.ndjson");
    long records = backlog.write(input, TIMED_BYTES);
    Duel duel =
        Forks.<Duel>measure(
                number -> List.of(fork(backlog, input, records)),
                each -> each.baseline() / each.own() / MigrationRow.TARGET)
            .get(0);
    return new MigrationRow.Result(duel, records, MigrationRow.memory(large, HEAP_MB));
  }

  /** Like Jackson, the server that is timed has the JVM's usual heap. */
  private static Duel fork(Backlog backlog, Path input, long records) throws IOException {
    try (Server server = Server.start()) {
      URI call = register(backlog, server);
      long length = check(call, input, backlog, records);
      Duel.Turn jackson = () -> TreeCopy.copy(input, OutputStream.nullOutputStream());
      for (int round = 0; round < ROUNDS; round++) {
        send(call, input, length);
        jackson.take();
      }
      return Duel.of(ROUNDS, () -> send(call, input, length), jackson);
    }
  }

  /** The address that migrates to version 2. */
  private static URI register(Backlog backlog, Server server) throws IOException {
    String versions = "/api/v1/contracts/" + backlog.name() + "/versions/";
    for (int version = 1; version <= 2; version++) {
      HttpResponse<String> answer =
          server.call("PUT", versions + version, Files.readAllBytes(backlog.contract(version)));
      if (answer.statusCode() != 201) {
        throw new IOException("the contract is refused: " + answer.body());
      }
    }
    return server.uri(versions + "2/migrate?instancesOnly");
  }

  /** Holds every answer to what was expected. Returns their characters. */
  private static long check(URI call, Path input, Backlog backlog, long records)
      throws IOException {
    HttpURLConnection http = (HttpURLConnection) call.toURL().openConnection();
    http.setRequestProperty("Content-Type", NDJSON);
    http.setDoOutput(true);
    http.setFixedLengthStreamingMode(Files.size(input));
    try (OutputStream body = http.getOutputStream()) {
      Files.copy(input, body);
    }
    long length = 0;
    try (BufferedReader answers =
        new BufferedReader(new InputStreamReader(http.getInputStream(), UTF_8), 1 << 16)) {
      for (long line = 1; line <= records; line++) {
        String answer = String.valueOf(answers.readLine());
        String expected = backlog.onLine(line).migrated();
        String status =
            expected == null
                ? "rejected\","
                : "accepted\",\"instance\":" + expected + (line == records ? "," : "}");
        MigrationRow.require(
            answer.startsWith("{\"line\":" + line + ",\"status\":\"" + status)
                && answer.endsWith("\"last\":true}") == (line == records),
            line);
        length += answer.length() + 1;
      }
      MigrationRow.requireEnd(answers);
    }
    return length;
  }

  /** A client that only counts the answer's bytes, so that it leaves the cores to the server. */
  private static void send(URI call, Path input, long least) throws IOException {
    String head =
        "POST %s HTTP/1.1\r\nHost: %s\r\nConnection: close\r\nContent-Type: %s\r\nContent-Length: %s\r\n\r\n"
            .formatted(
                call.getPath() + "?" + call.getQuery(),
                call.getAuthority(),
                NDJSON,
                Files.size(input));
    byte[] chunk = new byte[1 << 17];
    long length = 0;
    try (Socket socket = new Socket(call.getHost(), call.getPort());
        InputStream body = Files.newInputStream(input)) {
      socket.getOutputStream().write(head.getBytes(UTF_8));
      for (int count = body.read(chunk); count >= 0; count = body.read(chunk)) {
        socket.getOutputStream().write(chunk, 0, count);
      }
      for (int count = 0; count >= 0; count = socket.getInputStream().read(chunk)) {
        length += count;
      }
    }
    if (length < least) {
      throw new IOException("the answer was cut off");
    }
  }

  @Override
  public void close() {
    small.close();
  }
}
