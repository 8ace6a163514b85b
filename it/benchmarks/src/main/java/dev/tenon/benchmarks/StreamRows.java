package dev.tenon.benchmarks;

import java.util.List;

/** The rows for NDJSON migration and for the command line. They need both runnable jars. */
final class StreamRows {
  private StreamRows() {}

  static List<Row> all() {
    return List.of(
        new MigrationRow("migrate-rest", "NDJSON migration by REST", RestMigration::new),
        new MigrationRow("migrate-cli", "NDJSON migration by command line", CommandMigration::new),
        new StartRow());
  }
}
