package dev.tenon.engine.verdict.validate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.ObjectBuilder;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.model.shape.Variant;
import dev.tenon.spi.Place;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rewrites the members or items of a value, each by what its schema demands of it. */
@SuppressWarnings("ReferenceEquality") // What needs no change comes back as the same object.
record ChildRewrite(TypeInference typing, Budget budget) {
  /** A member, or an item if it has no key. */
  record Child(@Nullable String key, JsonValue value, Term term, Place place) {}

  interface Step {
    /** The child's new value, or null to leave it out. */
    @Nullable JsonValue apply(Child child);
  }

  /** Several readings of a large answer share all that they leave alone. */
  JsonValue of(JsonValue value, Term term, Place place, Step step) {
    return value instanceof JsonObject object
        ? members(object, term, place, step)
        : value instanceof JsonArray array ? items(array, term, place, step) : value;
  }

  private JsonValue members(JsonObject object, Term term, Place place, Step step) {
    Set<String> named = named(term);
    ObjectBuilder members = new ObjectBuilder(object.size());
    boolean changed = false;
    for (Map.Entry<String, JsonValue> member : object.entrySet()) {
      String key = member.getKey();
      Term own = ChildTerms.toMember(key, true, typing, budget).from(term);
      Place at = named.contains(key) ? place.member(key) : place.entry(key);
      JsonValue result = step.apply(new Child(key, member.getValue(), own, at));
      changed |= result != member.getValue();
      if (result != null) {
        members.add(key, result);
      }
    }
    return changed ? members.build() : object;
  }

  private JsonValue items(JsonArray array, Term term, Place place, Step step) {
    List<JsonValue> items = new ArrayList<>(array.size());
    boolean changed = false;
    for (int index = 0; index < array.size(); index++) {
      JsonValue old = array.get(index);
      JsonValue result = step.apply(new Child(null, old, item(term, index), place.item(index)));
      changed |= result != old;
      if (result != null) {
        items.add(result);
      }
    }
    return changed ? Trees.array(items) : array;
  }

  Term item(Term list, int index) {
    return ChildTerms.toItem(index, true, typing, budget).from(list);
  }

  /** The keys that any branch spells out, and that a pointer may therefore show. */
  Set<String> named(Term object) {
    Set<String> named = new HashSet<>();
    for (Schema part : variant(object).parts()) {
      named.addAll(part.keywords().objects().named());
    }
    budget.spend(named.size());
    return named;
  }

  Set<String> optional(Term object) {
    Set<String> optional = named(object);
    optional.removeAll(variant(object).required());
    return optional;
  }

  private static Variant variant(Term object) {
    return new Variant(Kind.OBJECT, object, Choice.in(object), List.of());
  }
}
