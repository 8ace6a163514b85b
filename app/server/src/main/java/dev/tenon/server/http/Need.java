package dev.tenon.server.http;

import dev.tenon.engine.json.Census;
import java.io.InputStream;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Estimates the memory for the work on one JSON text. The factors leave room to spare for the
 * densest texts of each kind that were tried.
 */
final class Need {
  private static final Set<String> DATA = Set.of("instance", "instanceText", "hostValues");

  private Need() {}

  /** The most that any text of this size needs. */
  static long atMost(Purpose purpose, long size) {
    return size * (purpose.holdsContracts() ? 1000 : 200);
  }

  static long of(Purpose purpose, Supplier<InputStream> json) {
    if (!purpose.holdsContracts()) {
      return instance(purpose, Census.of(json.get()));
    }
    Census.Split split = Census.of(json, DATA::contains);
    return instance(purpose, split.chosen()) + contract(purpose, split.rest());
  }

  /** What the line of a stream needs that needs most. */
  static long ofDearestLine(Purpose purpose, InputStream lines) {
    return Census.ofDearestLine(lines, line -> instance(purpose, line));
  }

  /** Its tree and what is compared in it; or also the tree that it is turned into, and the text. */
  private static long instance(Purpose purpose, Census text) {
    return purpose.onlyValidates()
        ? 3 * text.treeBytes() / 2 + 6 * text.bytes()
        : 2 * text.treeBytes() + 10 * text.bytes();
  }

  /** Admitted, with every object a schema; or also compiled, and written in each envelope. */
  private static long contract(Purpose purpose, Census text) {
    long admitted = 3 * text.treeBytes() + 1200 * text.objects() + 15 * text.bytes();
    return purpose.onlyValidates() ? admitted : admitted + 35 * text.bytes();
  }
}
