package dev.tenon.engine.lower;

import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Types;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Set;

/** A value inside an object of one member: a root, or a branch that would look like another. */
final class WrapperForm extends ObjectForm {
  private final Slot inner;

  WrapperForm(Slot inner) {
    super(Set.of());
    this.inner = add(inner);
  }

  @Override
  Types carries() {
    return inner.plan.carries();
  }

  @Override
  boolean changesKind() {
    return true;
  }

  @Override
  boolean describes(JsonValue value, Trip trip) {
    return inner.plan.forms().stream().anyMatch(form -> form.describes(value, trip));
  }

  @Override
  JsonValue encode(JsonValue value, Place place, Trip trip) {
    return Trees.object().add(inner.name, inner.plan.encode(value, place, trip)).build();
  }

  @Override
  JsonValue decode(JsonValue wire, Place place, Trip trip) {
    JsonValue value = inner.decode(withoutStrays(wire, place).get(inner.name), place, trip);
    if (value == null) {
      throw new CodecException(place, "must be " + expectation());
    }
    return value;
  }

  @Override
  Place locate(JsonValue wire, Place place, List<Place.Step> steps, Trip trip) {
    JsonValue value = wire.asJsonObject().get(inner.name);
    return value == null ? place : inner.locate(value, place.member(inner.name), steps, trip);
  }
}
