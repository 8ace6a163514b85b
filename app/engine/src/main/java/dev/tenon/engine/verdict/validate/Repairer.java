package dev.tenon.engine.verdict.validate;

import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.model.shape.Variant;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonArrayBuilder;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Parses objects, arrays and numbers that arrived as text, where no string could be valid. */
final class Repairer {
  private static final Set<Kind> REPAIRABLE = EnumSet.of(Kind.OBJECT, Kind.ARRAY, Kind.NUMBER);

  /** A failed parse costs an exception. */
  private static final int STEPS_PER_PARSE = 500;

  private final JsonReader reader;
  private final boolean revealKeys;
  private final Budget budget;
  private final TypeInference typing;
  private final List<Verdict.Repair> repairs = new ArrayList<>();

  Repairer(JsonReader reader, boolean revealKeys, Budget budget) {
    this.reader = reader;
    this.revealKeys = revealKeys;
    this.budget = budget;
    this.typing = new TypeInference(budget);
  }

  List<Verdict.Repair> repairs() {
    return List.copyOf(repairs);
  }

  JsonValue repair(JsonValue value, Schema root) {
    return repair(value, Term.of(root), Place.ROOT);
  }

  private JsonValue repair(JsonValue sent, Term term, Place place) {
    if (term.isAny()) {
      return sent;
    }
    JsonValue value =
        sent instanceof JsonString text ? parsed(text, typing.allowed(term), place) : sent;
    if (value instanceof JsonObject object) {
      Set<String> named = new HashSet<>();
      for (Schema part : new Variant(Kind.OBJECT, term, Choice.in(term), List.of()).parts()) {
        named.addAll(part.keywords().objects().named());
      }
      budget.spend(named.size());
      JsonObjectBuilder repaired = Trees.object();
      object.forEach(
          (key, member) ->
              repaired.add(
                  key,
                  repair(
                      member,
                      ChildTerms.toMember(key, true, typing, budget).from(term),
                      named.contains(key) ? place.member(key) : place.entry(key))));
      return repaired.build();
    }
    if (value instanceof JsonArray array) {
      JsonArrayBuilder repaired = Trees.array();
      for (int index = 0; index < array.size(); index++) {
        repaired.add(
            repair(
                array.get(index),
                ChildTerms.toItem(index, true, typing, budget).from(term),
                place.item(index)));
      }
      return repaired.build();
    }
    return value;
  }

  private JsonValue parsed(JsonString text, Types allowed, Place place) {
    if (allowed.has(Kind.STRING)) {
      return text;
    }
    budget.spend((long) STEPS_PER_PARSE + text.getString().length());
    JsonValue value;
    try {
      value = reader.read(text.getString());
    } catch (TenonException e) {
      // It stays a string, and validation says what belongs there.
      return text;
    }
    Kind kind = Kind.of(value);
    if (!REPAIRABLE.contains(kind) || !allowed.allows(value)) {
      return text;
    }
    repairs.add(new Verdict.Repair(place.pointer(revealKeys), kind.typeName()));
    return value;
  }
}
