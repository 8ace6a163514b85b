package dev.tenon.engine.lower;

import dev.tenon.api.Pointers;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Types;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** An array that stays one. */
final class ListForm extends ArrayForm {
  ListForm(Set<Schema> atoms) {
    super(atoms);
  }

  @Override
  Types carries() {
    return Types.of(Kind.ARRAY);
  }

  @Override
  JsonValue encode(JsonValue value, Place place, Trip trip) {
    return map(
        value.asJsonArray(),
        (plan, index) -> plan.encode(value.asJsonArray().get(index), place.item(index), trip));
  }

  @Override
  JsonValue decode(JsonValue wire, Place place, Trip trip) {
    return map(
        wire.asJsonArray(),
        (plan, index) -> plan.decode(wire.asJsonArray().get(index), place.item(index), trip));
  }

  private JsonArray map(JsonArray array, BiFunction<Plan, Integer, JsonValue> convert) {
    JsonArrayBuilder converted = Trees.array();
    for (int index = 0; index < array.size(); index++) {
      Slot slot = slot(index);
      converted.add(slot == null ? array.get(index) : convert.apply(slot.plan, index));
    }
    return converted.build();
  }

  @Override
  Place locate(JsonValue wire, Place place, List<Place.Step> steps, Trip trip) {
    if (steps.isEmpty() || !(steps.get(0) instanceof Place.Step.Index step)) {
      return place;
    }
    Slot slot = slot(step.index());
    Place here = place.item(step.index());
    return slot == null
        ? here
        : slot.locate(Pointers.step(wire, Integer.toString(step.index())), here, rest(steps), trip);
  }
}
