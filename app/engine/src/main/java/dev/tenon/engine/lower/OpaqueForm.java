package dev.tenon.engine.lower;

import dev.tenon.api.TenonException;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.schema.Wording;
import dev.tenon.engine.shape.Term;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Place;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Set;

/**
 * Values that the vendor's schema does not describe: as JSON text, or as themselves where it can.
 */
final class OpaqueForm extends Form {
  final Term term;
  final boolean asText;
  private final Types types;

  OpaqueForm(Set<Schema> atoms, Term term, Types types, boolean asText) {
    super(atoms);
    this.term = term;
    this.types = types;
    this.asText = asText;
  }

  @Override
  Types carries() {
    return types;
  }

  @Override
  Kind wire() {
    return asText ? Kind.STRING : types.kinds().get(0);
  }

  @Override
  boolean takes(Kind answer) {
    return asText ? answer == Kind.STRING : types.has(answer);
  }

  @Override
  boolean changesKind() {
    return asText;
  }

  @Override
  boolean isOutlined() {
    return !term.isBlank();
  }

  @Override
  String expectation() {
    return asText ? "a string of JSON text" : Wording.types(types);
  }

  @Override
  JsonValue encode(JsonValue value, Place place, Trip trip) {
    return asText ? Trees.string(value.toString()) : value;
  }

  @Override
  JsonValue decode(JsonValue wire, Place place, Trip trip) {
    if (!asText) {
      return wire;
    }
    String text = ((JsonString) wire).getString();
    trip.budget().spend(20L + text.length());
    try {
      return trip.reader().read(text);
    } catch (TenonException e) {
      throw new CodecException(
          place, "must be a string of JSON text (" + e.problem().detail() + ")");
    }
  }

  @Override
  boolean fits(JsonValue wire, Trip trip) {
    return true;
  }

  @Override
  Place locate(JsonValue wire, Place place, List<Place.Step> steps, Trip trip) {
    // Inside the text, the shape is the contract's own.
    Place inner = place;
    for (Place.Step step : steps) {
      inner = inner.then(step);
    }
    return inner;
  }
}
