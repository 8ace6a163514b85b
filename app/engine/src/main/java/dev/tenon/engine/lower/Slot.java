package dev.tenon.engine.lower;

import dev.tenon.api.Pointers;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Location;
import dev.tenon.engine.shape.Term;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A place for a value in an object or an array, or at the root. */
final class Slot {
  /** How the absence of a value is written. */
  enum Presence {
    REQUIRED,
    /** The member is left out. */
    OPTIONAL,
    /** The member is null. A real null is then written as a marker. */
    NULL_IF_ABSENT,
    /** The member is a list, empty or of the one value. */
    LISTED
  }

  /** Its key in the vendor's shape; empty in an array. */
  final String name;

  final Term term;
  final Location at;
  final Remarks remarks = new Remarks();
  Plan plan;
  Presence presence = Presence.REQUIRED;

  /** How many objects and arrays lie around its value, by the last walk's shortest way to it. */
  int level;

  Slot(String name, Term term, Location at, Plan plan) {
    this.name = name;
    this.term = term;
    this.at = at;
    this.plan = plan;
  }

  boolean needsMarker() {
    return presence == Presence.NULL_IF_ABSENT && plan.hasNull();
  }

  /** Here and in {@link #decode}, a Java null is an absent value. */
  @Nullable JsonValue encode(@Nullable JsonValue value, Place place, Trip trip) {
    if (value == null) {
      trip.budget()
          .spend(
              Trip.STEPS_PER_CHARACTER
                  * (presence == Presence.OPTIONAL ? 0 : name.length() + "\"\":null,".length()));
      return switch (presence) {
        case REQUIRED -> throw new CodecException(place, "is required in the vendor's schema");
        case OPTIONAL -> null;
        case NULL_IF_ABSENT -> JsonValue.NULL;
        case LISTED -> JsonValue.EMPTY_JSON_ARRAY;
      };
    }
    if (Trees.isNull(value) && needsMarker()) {
      return trip.marker();
    }
    JsonValue wire = plan.encode(value, place, trip);
    return presence == Presence.LISTED ? Trees.array(List.of(wire)) : wire;
  }

  @Nullable JsonValue decode(@Nullable JsonValue wire, Place place, Trip trip) {
    if (wire == null || (presence == Presence.NULL_IF_ABSENT && Trees.isNull(wire))) {
      return null;
    }
    if (isMarker(wire, trip)) {
      return JsonValue.NULL;
    }
    JsonValue value = presence == Presence.LISTED ? MaybeForm.only(wire, place) : wire;
    return value == null ? null : plan.decode(value, place, trip);
  }

  boolean fits(@Nullable JsonValue wire, Trip trip) {
    if (wire == null) {
      return presence == Presence.OPTIONAL;
    }
    return switch (presence) {
      case REQUIRED, OPTIONAL -> plan.fits(wire, trip);
      case NULL_IF_ABSENT -> Trees.isNull(wire) || isMarker(wire, trip) || plan.fits(wire, trip);
      case LISTED ->
          wire instanceof JsonArray items && items.stream().allMatch(item -> plan.fits(item, trip));
    };
  }

  /** Follows steps in the contract's shape through the answer, which is here at {@code place}. */
  Place locate(@Nullable JsonValue wire, Place place, List<Place.Step> steps, Trip trip) {
    boolean listed =
        presence == Presence.LISTED && wire instanceof JsonArray items && items.size() == 1;
    JsonValue value = listed ? Pointers.step(wire, "0") : wire;
    Place here = listed ? place.item(0) : place;
    Form form = value == null ? null : plan.choose(value, trip);
    return value == null || form == null ? here : form.locate(value, here, steps, trip);
  }

  private boolean isMarker(JsonValue wire, Trip trip) {
    return wire instanceof JsonObject && needsMarker() && trip.marker().equals(wire);
  }
}
