package dev.tenon.engine.model.respell;

import dev.tenon.api.Change;
import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Location;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.schema.WrittenSchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What has been read in one schema, and where its parts went. Locations are in the new text. */
final class ReadingLog {
  private static final String RULE = "generator-spelling";

  final SchemaSource source;
  final Budget budget;
  private final List<Change> readings = new ArrayList<>();
  private final Map<String, String> origins = new HashMap<>();
  private final Map<String, String> destinations = new HashMap<>();

  ReadingLog(SchemaSource source, Budget budget) {
    this.source = source;
    this.budget = budget;
  }

  void add(Location at, String message) {
    readings.add(new Change(origin(at), RULE, Change.Effect.RESHAPED, message));
  }

  TenonException refuse(Location at, String detail) {
    return new TenonException(Code.INVALID_CONTRACT, detail, source.pointer() + origin(at));
  }

  /** A place in the author's text. */
  String origin(Location at) {
    String pointer = at.pointer();
    budget.spend(100 + 20L * pointer.length());
    return WrittenSchema.moved(pointer, origins);
  }

  /** The place in the new text of a pointer into the author's. */
  String destination(String written) {
    budget.spend(20L * written.length());
    return WrittenSchema.moved(written, destinations);
  }

  /** Notes that a part has moved, so that references to it can follow. */
  void move(String origin, Location to) {
    derive(origin, to);
    destinations.put(origin, to.pointer());
  }

  /** Notes which of the author's parts a new one stands for. */
  void derive(String origin, Location added) {
    origins.put(added.pointer(), origin);
  }

  WrittenSchema written() {
    return new WrittenSchema(source.schema(), List.copyOf(readings), Map.copyOf(origins));
  }
}
