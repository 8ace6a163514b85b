package dev.tenon.engine.model.generate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.base.pattern.PatternSampler;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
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

/** Builds the smallest object that a partial container's own keywords allow. */
final class ObjectGenerator {
  private static final int MAX_MEMBERS = 20_000;
  private static final List<String> STRANGERS = List.of("unknown", "x", "X", "0", "!", "");

  private final Generator generator;
  private final TermEvaluator judge;

  ObjectGenerator(Generator generator, TermEvaluator judge) {
    this.generator = generator;
    this.judge = judge;
  }

  Optional<JsonValue> build(PartialContainer partial, SizeRange size) {
    Map<String, JsonValue> members = new LinkedHashMap<>();
    Set<String> needed = new LinkedHashSet<>(judge.summary(partial.term).required());
    needed.addAll(partial.demands.keySet());
    if (size.min() > Math.min(size.max(), MAX_MEMBERS) || !add(needed, partial, members)) {
      return Optional.empty();
    }
    if (members.size() < size.min()) {
      fill(partial.term.namedKeys(), partial, members, size);
    }
    if (members.size() < size.min()) {
      fill(unnamed(partial.term, (int) size.min()), partial, members, size);
    }
    return size.allows(members.size()) ? Optional.of(Trees.object(members)) : Optional.empty();
  }

  private void fill(
      Collection<String> keys,
      PartialContainer partial,
      Map<String, JsonValue> members,
      SizeRange size) {
    for (Iterator<String> rest = keys.iterator(); rest.hasNext() && members.size() < size.min(); ) {
      add(List.of(rest.next()), partial, members);
    }
  }

  /** Adds these members and those that depend on them, or else none. */
  private boolean add(
      Collection<String> keys, PartialContainer partial, Map<String, JsonValue> members) {
    Map<String, JsonValue> added = new LinkedHashMap<>();
    ObjectConstraints summary = judge.summary(partial.term);
    Deque<String> pending = new ArrayDeque<>(keys);
    for (String key = pending.poll(); key != null; key = pending.poll()) {
      if (members.containsKey(key) || added.containsKey(key)) {
        continue;
      }
      judge.budget.spend(20L + summary.neededWith(key).size());
      JsonValue value = partial.given.get(key);
      value = value != null ? value : generator.example(term(partial, key)).orElse(null);
      if (value == null || partial.absent.contains(key)) {
        return false;
      }
      added.put(key, value);
      pending.addAll(summary.neededWith(key));
    }
    members.putAll(added);
    return true;
  }

  Term term(PartialContainer partial, String key) {
    return judge.member(partial.term, key).and(partial.demands.getOrDefault(key, Term.ANY));
  }

  /** Keys that the term does not spell out: about so many for each pattern, and some for none. */
  List<String> unnamed(Term term, int count) {
    Set<String> keys = new LinkedHashSet<>();
    Term names = names(term);
    term.objectRules()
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
    keys.removeAll(term.namedKeys());
    return keys.stream().filter(key -> judge.holds(names, Trees.string(key))).toList();
  }

  private List<String> matching(EcmaPattern pattern, Term names, int count) {
    PatternSampler sampler = new PatternSampler(pattern, judge.budget);
    return IntStream.range(0, 2 * count + 12)
        .mapToObj(variant -> sampler.sample(3 + variant % 12, variant))
        .filter(key -> pattern.find(key, judge.budget) && judge.holds(names, Trees.string(key)))
        .distinct()
        .limit(count)
        .toList();
  }

  /** What every key must satisfy. */
  static Term names(Term term) {
    return term.objectRules().map(rules -> Term.of(rules.names())).reduce(Term.ANY, Term::and);
  }
}
