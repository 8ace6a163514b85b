package dev.tenon.engine.lower;

import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Types;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.Set;

/** One entry of a map. It is only a shape: its {@link EntriesForm} converts it. */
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
    throw new IllegalStateException("an entry carries no value of its own");
  }

  @Override
  JsonValue decode(JsonValue wire, Place place, Trip trip) {
    return encode(wire, place, trip);
  }
}
