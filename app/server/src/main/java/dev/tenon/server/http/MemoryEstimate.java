package dev.tenon.server.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Estimates the memory for the work on a body. The factors leave a margin over the densest texts of
 * each kind that were tried.
 */
final class MemoryEstimate {
  private static final Set<String> DATA = Set.of("instance", "instanceText", "hostValues");

  private MemoryEstimate() {}

  /**
   * Weighs one JSON text by its size alone. Only if that gives more than {@code cheap} bytes is the
   * text read, for a closer estimate.
   */
  static long ofText(CostClass cost, long size, Supplier<InputStream> json, long cheap) {
    if (upperBound(cost, size) <= cheap || cost == CostClass.YAML) {
      return upperBound(cost, size);
    }
    if (cost == CostClass.EXCHANGE) {
      // Strings, such as images, are never decoded. Any object may be a schema.
      JsonCounts text = JsonCounts.of(json.get());
      return 2 * text.treeBytes() + 1200 * text.objects() + 5 * text.bytes() / 4;
    }
    if (!cost.holdsContracts()) {
      return instance(cost, JsonCounts.of(json.get()));
    }
    JsonCounts.Split split = JsonCounts.of(json, DATA::contains);
    return instance(cost, split.chosen()) + contract(cost, split.rest());
  }

  /** Does the same for the line of a stream that needs the most memory. */
  static long ofLines(CostClass cost, Supplier<InputStream> lines, long cheap) throws IOException {
    long bound = upperBound(cost, longestLine(lines.get()));
    return bound <= cheap
        ? bound
        : JsonCounts.ofCostliestLine(lines.get(), line -> instance(cost, line));
  }

  static long upperBound(CostClass cost, long size) {
    if (cost.isGateway()) {
      return cost == CostClass.EXCHANGE ? 40 * size : 0;
    }
    return size * (cost.holdsContracts() ? 1000 : 200);
  }

  private static long longestLine(InputStream lines) throws IOException {
    long longest = 0;
    long start = 0;
    byte[] piece = new byte[1 << 14];
    for (int read = lines.read(piece); read >= 0; start -= read, read = lines.read(piece)) {
      // The JVM searches a string many bytes at a time.
      String text = new String(piece, 0, read, ISO_8859_1);
      for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
        longest = Math.max(longest, end - start);
        start = end + 1L;
      }
    }
    return Math.max(longest, -start);
  }

  /** Validation holds the instance's tree. A conversion also holds its result and that text. */
  private static long instance(CostClass cost, JsonCounts text) {
    return cost.onlyValidates()
        ? 3 * text.treeBytes() / 2 + 6 * text.bytes()
        : 2 * text.treeBytes() + 10 * text.bytes();
  }

  /** Every object may be a schema. Compiling also writes the contract into each envelope. */
  private static long contract(CostClass cost, JsonCounts text) {
    long admitted = 3 * text.treeBytes() + 1200 * text.objects() + 15 * text.bytes();
    return cost.onlyValidates() ? admitted : admitted + 35 * text.bytes();
  }
}
