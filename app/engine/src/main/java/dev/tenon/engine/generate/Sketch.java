package dev.tenon.engine.generate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * An object or array in the making: its term, and what a search has decided about it. A part is a
 * member under its key or an item under its index in decimal. Each change returns a copy.
 */
final class Sketch {
  final Kind kind;
  Term term;

  /** The parts that must be there, and what each must satisfy besides what the term says. */
  Map<String, Term> demands = Map.of();

  /** The parts whose values are given. */
  Map<String, JsonValue> given = Map.of();

  Set<String> absent = Set.of();

  /** The barred schemas for which a way to fail has been chosen. */
  Set<Schema> breached = Set.of();

  Size size = Size.ANY;
  Term everyItem = Term.ANY;

  /** Whether the last item repeats the one before. */
  boolean repeats;

  Sketch(Kind kind, Term term) {
    this.kind = kind;
    this.term = term;
  }

  Sketch and(Term more) {
    return changed(copy -> copy.term = term.and(more));
  }

  Sketch demand(String part, Term more) {
    Term both = demands.getOrDefault(part, Term.ANY).and(more);
    return changed(copy -> copy.demands = plus(demands, part, both));
  }

  Sketch give(String part, JsonValue value) {
    return demand(part, Term.ANY).changed(copy -> copy.given = plus(given, part, value));
  }

  Sketch without(String key) {
    return changed(copy -> copy.absent = plus(absent, key));
  }

  Sketch breaching(Schema barred) {
    return changed(copy -> copy.breached = plus(breached, barred));
  }

  Sketch atLeast(long count) {
    return changed(copy -> copy.size = size.and(new Size(count, Long.MAX_VALUE)));
  }

  Sketch atMost(long count) {
    return changed(copy -> copy.size = size.and(new Size(0, count)));
  }

  Sketch everyItem(Term more) {
    return changed(copy -> copy.everyItem = everyItem.and(more));
  }

  Sketch repeating() {
    return atLeast(2).changed(copy -> copy.repeats = true);
  }

  /** Whether a ready-made value has the parts and the size that were asked for. */
  boolean admits(JsonValue value) {
    int count =
        value instanceof JsonObject object
            ? object.size()
            : value instanceof JsonArray array ? array.size() : 0;
    return size.allows(count)
        && demands.keySet().stream().allMatch(part -> Pointers.step(value, part) != null)
        && given.entrySet().stream()
            .allMatch(
                part -> JsonValues.same(part.getValue(), Pointers.step(value, part.getKey())));
  }

  /** The counts of parts that the term's own keywords allow. */
  Size declaredSize(Judge judge) {
    return kind == Kind.OBJECT
        ? judge.summary(term).size()
        : term.atoms().stream()
            .map(atom -> atom.keywords().arrays().size())
            .reduce(Size.ANY, Size::and);
  }

  private Sketch changed(Consumer<Sketch> change) {
    Sketch copy = new Sketch(kind, term);
    copy.demands = demands;
    copy.given = given;
    copy.absent = absent;
    copy.breached = breached;
    copy.size = size;
    copy.everyItem = everyItem;
    copy.repeats = repeats;
    change.accept(copy);
    return copy;
  }

  private static <V> Map<String, V> plus(Map<String, V> map, String key, V value) {
    Map<String, V> more = new LinkedHashMap<>(map);
    more.put(key, value);
    return more;
  }

  private static <T> Set<T> plus(Set<T> set, T item) {
    Set<T> more = new HashSet<>(set);
    more.add(item);
    return more;
  }
}
