package dev.tenon.engine.lower;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.schema.Wording;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One way in which values travel: its schema for the vendor, and the conversion both ways. */
abstract sealed class Form extends Part permits ScalarForm, OpaqueForm, ArrayForm, ObjectForm {
  /** The schemas that it was made from; a value that they all accept can take this form. */
  final Set<Schema> atoms;

  /** Makes the slots. They are made on demand, because a schema may unfold without end. */
  private @Nullable Runnable filler;

  Form(Set<Schema> atoms) {
    this.atoms = atoms;
  }

  final void fillLater(Runnable fill) {
    filler = fill;
  }

  final void fill() {
    Runnable fill = filler;
    if (fill != null) {
      filler = null;
      fill.run();
    }
  }

  /** The slots, in the vendor's order. */
  final List<Slot> open() {
    fill();
    return slots();
  }

  List<Slot> slots() {
    return List.of();
  }

  /** The types of the contract's values that it carries. */
  abstract Types carries();

  /** The kind of value that the vendor sees. */
  abstract Kind wire();

  boolean takes(Kind answer) {
    return answer == wire();
  }

  /** Whether the vendor sees something of another nature than the contract does. */
  boolean changesKind() {
    return !carries().kinds().equals(List.of(wire()));
  }

  /** Whether the contract says more of its values than the vendor's schema has a place for. */
  boolean isOutlined() {
    return false;
  }

  /** What an answer must be, to complete "must be ...". */
  String expectation() {
    return Wording.types(Types.of(wire()));
  }

  /** Whether this, of the forms that carry the value's kind, is one for it. */
  boolean describes(JsonValue value, Trip trip) {
    return atoms.stream().allMatch(atom -> trip.evaluator().accepts(atom, value, trip.budget()));
  }

  abstract JsonValue encode(JsonValue value, Place place, Trip trip);

  /** Decodes an answer of a kind that it {@link #takes}, whether or not it {@link #fits}. */
  abstract JsonValue decode(JsonValue wire, Place place, Trip trip);

  /** Whether an answer has its structure: the kinds, keys and literals, but not the bounds. */
  abstract boolean fits(JsonValue wire, Trip trip);

  /** How close an answer that fits no form comes to this one. */
  int likeness(JsonValue wire, Trip trip) {
    return 0;
  }

  /** See {@link Slot#locate}. */
  Place locate(JsonValue wire, Place place, List<Place.Step> steps, Trip trip) {
    return place;
  }

  static List<Place.Step> rest(List<Place.Step> steps) {
    return steps.subList(1, steps.size());
  }
}
