package dev.tenon.engine.verdict.validate;

import dev.tenon.api.Verdict;
import dev.tenon.api.Verdict.Slip;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** The repairs of one attempt at an answer. */
final class RepairLog {
  private record Entry(Place place, Kind kind, Slip slip) {}

  private final List<Entry> entries = new ArrayList<>();

  /** Notes a repair, and gives back the value that it made. */
  JsonValue add(Slip slip, Place place, JsonValue result) {
    entries.add(new Entry(place, Kind.of(result), slip));
    return result;
  }

  /** Notes that a member was left out, because its value stood for none. */
  void drop(Place place) {
    entries.add(new Entry(place, Kind.NULL, Slip.PLACEHOLDER));
  }

  /** Takes over another log's entries, each at the place that the function gives. */
  void addAll(RepairLog other, UnaryOperator<Place> locate) {
    other.entries.forEach(
        each -> entries.add(new Entry(locate.apply(each.place), each.kind, each.slip)));
  }

  int size() {
    return entries.size();
  }

  List<Verdict.Repair> repairs(boolean revealKeys) {
    return entries.stream()
        .map(
            each ->
                new Verdict.Repair(each.place.pointer(revealKeys), each.kind.typeName(), each.slip))
        .toList();
  }
}
