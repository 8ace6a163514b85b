package dev.tenon.engine.generate;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.pattern.EcmaPattern;
import dev.tenon.engine.pattern.Sampler;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the smallest object that a sketch's own keywords allow. */
final class Members {
  private static final int MAX_MEMBERS = 20_000;
  private static final List<String> STRANGERS = List.of("unknown", "x", "X", "0", "!", "");

  private final Generator generator;
  private final Judge judge;

  Members(Generator generator, Judge judge) {
    this.generator = generator;
    this.judge = judge;
  }

  Optional<JsonValue> build(Sketch sketch, Size size) {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    Set<String> needed = new LinkedHashSet<>(judge.summary(sketch.term).required());
    needed.addAll(sketch.demands.keySet());
    if (size.min() > Math.min(size.max(), MAX_MEMBERS) || !add(needed, sketch, members)) {
      return Optional.empty();
    }
    if (members.size() < size.min()) {
      fill(named(sketch.term), sketch, members, size);
    }
    if (members.size() < size.min()) {
      fill(unnamed(sketch.term, (int) size.min()), sketch, members, size);
    }
    return size.allows(members.size()) ? Optional.of(Trees.object(members)) : Optional.empty();
  }

  private void fill(
      Collection<String> keys, Sketch sketch, Map<String, JsonValue> members, Size size) {
    for (Iterator<String> rest = keys.iterator(); rest.hasNext() && members.size() < size.min(); ) {
      add(List.of(rest.next()), sketch, members);
    }
  }

  /** Adds these members and those that depend on them, or else none. */
  private boolean add(Collection<String> keys, Sketch sketch, Map<String, JsonValue> members) {
    Map<String, JsonValue> added = new LinkedHashMap<>();
    Summary summary = judge.summary(sketch.term);
    Deque<String> pending = new ArrayDeque<>(keys);
    for (String key = pending.poll(); key != null; key = pending.poll()) {
      if (members.containsKey(key) || added.containsKey(key)) {
        continue;
      }
      judge.budget.spend(20L + summary.neededWith(key).size());
      JsonValue value = sketch.given.get(key);
      value = value != null ? value : generator.example(term(sketch, key)).orElse(null);
      if (value == null || sketch.absent.contains(key)) {
        return false;
      }
      added.put(key, value);
      pending.addAll(summary.neededWith(key));
    }
    members.putAll(added);
    return true;
  }

  Term term(Sketch sketch, String key) {
    return judge.member(sketch.term, key).and(sketch.demands.getOrDefault(key, Term.ANY));
  }

  /** The keys that the term spells out. */
  static Set<String> named(Term term) {
    Set<String> named = new LinkedHashSet<>();
    rules(term).forEach(rules -> named.addAll(rules.named()));
    return named;
  }

  /** Keys that the term does not spell out: about so many for each pattern, and some for none. */
  List<String> unnamed(Term term, int count) {
    Set<String> keys = new LinkedHashSet<>();
    Term names = names(term);
    rules(term)
        .flatMap(rules -> rules.patterns().stream())
        .forEach(each -> keys.addAll(matching(each.pattern(), names, count)));
    keys.addAll(STRANGERS);
    if (names.isAny()) {
      IntStream.range(1, count).forEach(number -> keys.add("key" + number));
    } else {
      generator
          .distinct(names, Types.of(Kind.STRING), count + 2)
          .forEach(key -> keys.add(((JsonString) key).getString()));
    }
    keys.removeAll(named(term));
    return keys.stream().filter(key -> judge.holds(names, Trees.string(key))).toList();
  }

  private List<String> matching(EcmaPattern pattern, Term names, int count) {
    Sampler sampler = new Sampler(pattern, judge.budget);
    return IntStream.range(0, 2 * count + 12)
        .mapToObj(variant -> sampler.sample(3 + variant % 12, variant))
        .filter(key -> pattern.find(key, judge.budget) && judge.holds(names, Trees.string(key)))
        .distinct()
        .limit(count)
        .toList();
  }

  /** What every key must satisfy. */
  static Term names(Term term) {
    return rules(term).map(rules -> Term.of(rules.names())).reduce(Term.ANY, Term::and);
  }

  private static Stream<Keywords.ObjectRules> rules(Term term) {
    return term.atoms().stream().map(atom -> atom.keywords().objects());
  }
}
