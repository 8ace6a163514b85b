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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Rewrites the members or items of a value, each by what its schema demands of it. */
@SuppressWarnings("ReferenceEquality") // What needs no change comes back as the same object.
final class ChildRewrite {
  /** A member, or an item if it has no key. */
  record Child(@Nullable String key, JsonValue value, Term term, Place place) {}

  interface Step {
    /** The child's new value, or null to leave it out. */
    @Nullable JsonValue apply(Child child);
  }

  /** What is known of one term. The items of a long list all ask the same of it. */
  private final class Demands {
    final Variant variant;
    final Set<String> named = new HashSet<>();
    final Map<String, Term> members = new HashMap<>();
    final Map<Integer, Term> items = new HashMap<>();
    @Nullable Set<String> optional;

    /** The items from this one on have the same term. */
    int rest;

    Demands(Term term) {
      variant = new Variant(Kind.OBJECT, term, Choice.in(term), List.of());
      for (Schema part : variant.parts()) {
        named.addAll(part.keywords().objects().named());
        rest = Math.max(rest, part.keywords().arrays().prefix().size());
      }
      budget.spend(named.size());
    }
  }

  /** The work of one visit to a child whose term is known. */
  private static final int CHILD_COST = 5;

  private final TypeInference typing;
  private final Budget budget;
  private final Map<Term, Demands> known = new HashMap<>();

  ChildRewrite(TypeInference typing, Budget budget) {
    this.typing = typing;
    this.budget = budget;
  }

  TypeInference typing() {
    return typing;
  }

  Budget budget() {
    return budget;
  }

  /** Several readings of a large answer share all that they leave alone. */
  JsonValue of(JsonValue value, Term term, Place place, Step step) {
    return value instanceof JsonObject object
        ? members(object, term, place, step)
        : value instanceof JsonArray array ? items(array, term, place, step) : value;
  }

  private JsonValue members(JsonObject object, Term term, Place place, Step step) {
    Demands demands = demands(term);
    Function<String, Term> find = key -> ChildTerms.toMember(key, true, typing, budget).from(term);
    budget.spend((long) CHILD_COST * object.size());
    ObjectBuilder members = new ObjectBuilder(object.size());
    boolean changed = false;
    for (Map.Entry<String, JsonValue> member : object.entrySet()) {
      String key = member.getKey();
      boolean isNamed = demands.named.contains(key);
      Term own = isNamed ? demands.members.computeIfAbsent(key, find) : find.apply(key);
      Place at = isNamed ? place.member(key) : place.entry(key);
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
    Demands demands = demands(list);
    budget.spend(CHILD_COST);
    return demands.items.computeIfAbsent(
        Math.min(index, demands.rest),
        first -> ChildTerms.toItem(first, true, typing, budget).from(list));
  }

  /** The keys that any branch spells out, and that a pointer may therefore show. */
  Set<String> named(Term object) {
    return demands(object).named;
  }

  Set<String> optional(Term object) {
    Demands demands = demands(object);
    if (demands.optional == null) {
      demands.optional = new HashSet<>(demands.named);
      demands.optional.removeAll(demands.variant.required());
    }
    return demands.optional;
  }

  private Demands demands(Term term) {
    return known.computeIfAbsent(term, Demands::new);
  }
}
