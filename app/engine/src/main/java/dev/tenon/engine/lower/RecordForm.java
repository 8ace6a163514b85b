package dev.tenon.engine.lower;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.ObjectBuilder;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.shape.Term;
import dev.tenon.spi.CodecException;
import dev.tenon.spi.Place;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object that stays one, with its named members and perhaps a place for the others. */
final class RecordForm extends ObjectForm {
  /** The slots of the named members, by the contract's names. */
  final Map<String, Slot> named = new LinkedHashMap<>();

  /** The contract's name for each member that the vendor knows by an alias. */
  private final Map<String, String> originals = new HashMap<>();

  /** In a closed object, the member that holds the object of all other members. */
  @Nullable Slot others;

  /** In an open object, the slot of each other member; null if they are not described. */
  @Nullable Slot each;

  boolean open;

  /** What the description must tell, because the vendor's schema has no place for it. */
  List<Term> outlined = List.of();

  RecordForm(Set<Schema> atoms) {
    super(atoms);
  }

  void add(String name, Slot slot) {
    named.put(name, add(slot));
    if (!name.equals(slot.name)) {
      originals.put(slot.name, name);
    }
  }

  /** Moves all but these members into one slot for the others. */
  void keepOnly(List<String> kept, Slot rest) {
    named.keySet().retainAll(new HashSet<>(kept));
    members.clear();
    originals.values().retainAll(named.keySet());
    named.values().forEach(this::add);
    others = add(rest);
  }

  static CodecException unlisted(Place object, String key) {
    return new CodecException(
        object.entry(key),
        "is not declared in the schema, and this vendor takes only declared members");
  }

  static CodecException repeated(Place object, String key) {
    return new CodecException(object.entry(key), "is given twice; give each key once");
  }

  @Override
  boolean isOpen() {
    return open;
  }

  @Override
  @Nullable Slot slot(String key) {
    return members.containsKey(key) ? members.get(key) : each;
  }

  @Override
  boolean isOutlined() {
    return open && each == null;
  }

  @Override
  List<Slot> slots() {
    return each == null
        ? super.slots()
        : Stream.concat(super.slots().stream(), Stream.of(each)).toList();
  }

  @Override
  Types carries() {
    return Types.of(Kind.OBJECT);
  }

  @Override
  JsonValue encode(JsonValue value, Place place, Trip trip) {
    JsonObject object = value.asJsonObject();
    ObjectBuilder wire = new ObjectBuilder(members.size());
    named.forEach(
        (name, slot) ->
            put(wire, slot.name, slot.encode(object.get(name), place.member(name), trip)));
    Map<String, JsonValue> rest = new LinkedHashMap<>(object);
    rest.keySet().removeAll(named.keySet());
    trip.budget().spend(5L * (named.size() + object.size()));
    if (others != null) {
      wire.add(others.name, others.plan.encode(Trees.object(rest), place, trip));
      return wire.build();
    }
    rest.forEach(
        (key, member) -> {
          if (!open) {
            throw unlisted(place, key);
          }
          if (!wire.add(
              key, each == null ? member : each.plan.encode(member, place.entry(key), trip))) {
            throw unlisted(place, key);
          }
        });
    return wire.build();
  }

  /** A member that the vendor's schema does not list is handed on, for the contract to judge. */
  @Override
  JsonValue decode(JsonValue wire, Place place, Trip trip) {
    JsonObject answer = wire.asJsonObject();
    ObjectBuilder object = new ObjectBuilder(answer.size());
    BiConsumer<String, JsonValue> add =
        (key, value) -> {
          if (!object.add(key, value)) {
            throw repeated(place, key);
          }
        };
    trip.budget().spend(answer.size());
    answer.forEach(
        (key, given) -> {
          Slot slot = members.get(key);
          if (slot == null) {
            add.accept(key, each == null ? given : each.plan.decode(given, place.entry(key), trip));
          } else if (slot.equals(others)) {
            if (!(slot.plan.decode(given, place, trip) instanceof JsonObject rest)) {
              throw new CodecException(
                  place, "must have its other members in " + JsonValues.quote(key));
            }
            rest.forEach(add);
          } else {
            String name = originals.getOrDefault(key, key);
            JsonValue value = slot.decode(given, place.member(name), trip);
            if (value != null) {
              add.accept(name, value);
            }
          }
        });
    return object.build();
  }

  @Override
  Place locate(JsonValue wire, Place place, List<Place.Step> steps, Trip trip) {
    if (steps.isEmpty() || !(steps.get(0) instanceof Place.Step.Member step)) {
      return place;
    }
    JsonObject answer = wire.asJsonObject();
    Slot slot = named.get(step.key());
    if (slot != null) {
      return slot.locate(answer.get(slot.name), place.member(slot.name), rest(steps), trip);
    }
    if (others != null && !answer.containsKey(step.key())) {
      return others.locate(answer.get(others.name), place.member(others.name), steps, trip);
    }
    return each == null
        ? place.then(step)
        : each.locate(answer.get(step.key()), place.then(step), rest(steps), trip);
  }
}
