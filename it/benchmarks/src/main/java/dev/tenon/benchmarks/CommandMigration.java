package dev.tenon.benchmarks;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** One whole process against another, from file to file and on the same small heap. */
final class CommandMigration implements MigrationRow.Way {
  private static final int HEAP_MB = 64;
  private static final long BYTES = (6L * HEAP_MB) << 20;
  private static final int ROUNDS = 3;
  private static final String HEAP = "-Xmx" + HEAP_MB + "m";

  @Override
  public String flags() {
    return HEAP + " for both";
  }

  @Override
  public MigrationRow.Result measure(Backlog backlog, Path folder) throws IOException {
    Path input = folder.resolve("old.ndjson");
    Path output = folder.resolve("new.ndjson");
    Path rejects = folder.resolve("new.rejected.ndjson");
    long records = backlog.write(input, BYTES);
    // Rejected records make the status 1. So would a JVM that fails, but not the right output.
    Duel.Program tenon =
        Duel.java(
            1,
            HEAP,
            "-jar",
            Duel.COMMAND_LINE,
            "migrate",
            "--contracts=" + backlog.contract(1),
            "--contracts=" + backlog.contract(2),
            "--to=" + backlog.name(),
            "--output=" + output,
            input.toString());
    Duel.Program jackson =
        Duel.java(
            0,
            HEAP,
            "-cp",
            System.getProperty("java.class.path"),
            TreeCopy.class.getName(),
            input.toString(),
            folder.resolve("copy.ndjson").toString());
    Duel duel = Duel.of(ROUNDS, tenon, jackson);
    try (BufferedReader migrated = Files.newBufferedReader(output);
        BufferedReader rejected = Files.newBufferedReader(rejects)) {
      for (long line = 1; line <= records; line++) {
        Backlog.Entry entry = backlog.onLine(line);
        String expected = entry.migrated();
        MigrationRow.require(
            expected == null
                ? entry.old().equals(rejected.readLine())
                : expected.equals(migrated.readLine()),
            line);
      }
      MigrationRow.requireEnd(migrated);
      MigrationRow.requireEnd(rejected);
    }
    String cpu =
        String.format(
            Locale.ROOT,
            "CPU time %.1f s against %.1f s; ",
            tenon.cpuSeconds(),
            jackson.cpuSeconds());
    return new MigrationRow.Result(duel, records, cpu + MigrationRow.memory(input, HEAP_MB));
  }
}
