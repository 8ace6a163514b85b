package dev.tenon.benchmarks;

import java.time.Duration;
import java.util.List;

/** The rows that measure the server over HTTP. */
final class RestRows {
  private RestRows() {}

  static List<Row> all() {
    return List.of(new RateRow(), new LoadRow(Duration.ofMinutes(5)));
  }
}
