package dev.tenon.engine.lower;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Types;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A value or null, as a list of one or none: for a vendor whose unions are used up. */
final class MaybeForm extends ArrayForm {
  private final Slot value;

  MaybeForm(Slot value) {
    super(Set.of());
    this.value = value;
    this.items = value;
    remarks.tell("write [] for null, or [value]");
  }

  /** The one item of a list, or null if it is empty. */
  static @Nullable JsonValue only(JsonValue wire, Place place) {
    if (!(wire instanceof JsonArray list) || list.size() > 1) {
      throw new CodecException(place, "must be a list of at most one value");
    }
    return list.isEmpty() ? null : list.get(0);
  }

  @Override
  Types carries() {
    return Types.ANY;
  }

  @Override
  String expectation() {
    return "a list of at most one value";
  }

  @Override
  JsonValue encode(JsonValue instance, Place place, Trip trip) {
    return Trees.array(
        Trees.isNull(instance) ? List.of() : List.of(value.plan.encode(instance, place, trip)));
  }

  @Override
  JsonValue decode(JsonValue wire, Place place, Trip trip) {
    return requireNonNullElse(value.decode(only(wire, place), place, trip), JsonValue.NULL);
  }

  @Override
  Place locate(JsonValue wire, Place place, List<Place.Step> steps, Trip trip) {
    return wire.asJsonArray().size() == 1
        ? value.locate(wire.asJsonArray().get(0), place.item(0), steps, trip)
        : place;
  }
}
