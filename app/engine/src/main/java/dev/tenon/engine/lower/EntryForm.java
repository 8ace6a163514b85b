package dev.tenon.engine.lower;

import dev.tenon.engine.json.ObjectBuilder;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Types;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.Set;
import java.util.function.BiFunction;

/** One entry of a map: an object with a key and a value on both sides. */
final class EntryForm extends ObjectForm {
  final Slot key;
  final Slot value;

  EntryForm(Slot key, Slot value) {
    super(Set.of());
    this.key = add(key);
    this.value = add(value);
  }

  boolean allowsKey(String decoded, Trip trip) {
    return key.term.atoms().stream()
        .allMatch(atom -> trip.evaluator().accepts(atom, Trees.string(decoded), trip.budget()));
  }

  @Override
  Types carries() {
    return Types.NONE;
  }

  @Override
  JsonValue encode(JsonValue entry, Place place, Trip trip) {
    return convert(entry, (slot, part) -> slot.plan.encode(part, place, trip));
  }

  @Override
  JsonValue decode(JsonValue wire, Place place, Trip trip) {
    return convert(wire, (slot, part) -> slot.plan.decode(part, place, trip));
  }

  private JsonValue convert(JsonValue entry, BiFunction<Slot, JsonValue, JsonValue> conversion) {
    ObjectBuilder converted = new ObjectBuilder(2);
    entry
        .asJsonObject()
        .forEach(
            (name, part) ->
                converted.add(name, conversion.apply(name.equals(key.name) ? key : value, part)));
    return converted.build();
  }
}
