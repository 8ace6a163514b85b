package dev.tenon.engine.model.generate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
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
final class PartialContainer {
  final Kind kind;
  Term term;

  /** The parts that must be there, and what each must satisfy besides what the term says. */
  Map<String, Term> demands = Map.of();

  /** The parts whose values are given. */
  Map<String, JsonValue> given = Map.of();

  Set<String> absent = Set.of();

  /** The barred schemas for which a way to fail has been chosen. */
  Set<Schema> breached = Set.of();

  SizeRange size = SizeRange.ANY;
  Term everyItem = Term.ANY;

  /** Whether the last item repeats the one before. */
  boolean repeats;

  PartialContainer(Kind kind, Term term) {
    this.kind = kind;
    this.term = term;
  }

  PartialContainer and(Term more) {
    return changed(copy -> copy.term = term.and(more));
  }

  PartialContainer demand(String part, Term more) {
    Term both = demands.getOrDefault(part, Term.ANY).and(more);
    return changed(copy -> copy.demands = plus(demands, part, both));
  }

  PartialContainer give(String part, JsonValue value) {
    return demand(part, Term.ANY).changed(copy -> copy.given = plus(given, part, value));
  }

  PartialContainer without(String key) {
    return changed(copy -> copy.absent = plus(absent, key));
  }

  PartialContainer breaching(Schema barred) {
    return changed(copy -> copy.breached = plus(breached, barred));
  }

  PartialContainer atLeast(long count) {
    return changed(copy -> copy.size = size.and(new SizeRange(count, Long.MAX_VALUE)));
  }

  PartialContainer atMost(long count) {
    return changed(copy -> copy.size = size.and(new SizeRange(0, count)));
  }

  PartialContainer everyItem(Term more) {
    return changed(copy -> copy.everyItem = everyItem.and(more));
  }

  PartialContainer repeating() {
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
  SizeRange declaredSize(TermEvaluator judge) {
    return kind == Kind.OBJECT
        ? judge.summary(term).size()
        : term.size(each -> each.arrays().size());
  }

  private PartialContainer changed(Consumer<PartialContainer> change) {
    PartialContainer copy = new PartialContainer(kind, term);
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
