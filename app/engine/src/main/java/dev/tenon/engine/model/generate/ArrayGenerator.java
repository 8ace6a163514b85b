package dev.tenon.engine.model.generate;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Builds the shortest array that a partial container's own keywords allow. */
final class ArrayGenerator {
  private static final int MAX_ITEMS = 20_000;

  private final Generator generator;
  private final TermEvaluator judge;

  ArrayGenerator(Generator generator, TermEvaluator judge) {
    this.generator = generator;
    this.judge = judge;
  }

  Optional<JsonValue> build(PartialContainer partial, SizeRange size) {
    long least = size.min();
    for (String index : partial.demands.keySet()) {
      least = Math.max(least, Long.parseLong(index) + 1);
    }
    long most = Math.min(size.max(), MAX_ITEMS);
    if (least > most) {
      return Optional.empty();
    }
    List<Term> terms = new ArrayList<>();
    while (terms.size() < least) {
      terms.add(term(partial, terms.size()));
    }
    for (Keywords.ArrayRules rules : partial.term.arrayRules().toList()) {
      if (rules.contains() != null && !place(rules.contains(), partial, terms, most)) {
        return Optional.empty();
      }
    }
    return values(partial, terms);
  }

  /**
   * Has enough of the items match, the earliest that can, and keeps the others from it if need be.
   */
  private boolean place(
      Keywords.Contains contains, PartialContainer partial, List<Term> terms, long most) {
    Term match = Term.of(contains.schema());
    long missing =
        contains.count().min()
            - partial.given.values().stream().filter(value -> judge.holds(match, value)).count();
    int varied = Math.max(terms.size(), prefix(partial.term));
    for (int index = 0; index < terms.size() || (missing > 0 && index < most); index++) {
      if (index == terms.size()) {
        terms.add(term(partial, index));
      }
      if (partial.given.containsKey(Integer.toString(index))) {
        continue;
      }
      Term matching = terms.get(index).and(match);
      if (missing > 0 && generator.example(matching).isPresent()) {
        terms.set(index, matching);
        missing--;
      } else if (missing > 0 && index >= varied) {
        return false;
      } else if (contains.count().isBounded()) {
        Term other = terms.get(index).and(Term.not(contains.schema()));
        terms.set(index, generator.example(other).isPresent() ? other : matching);
      }
    }
    return missing <= 0;
  }

  private Optional<JsonValue> values(PartialContainer partial, List<Term> terms) {
    boolean unique = partial.term.arrayRules().anyMatch(Keywords.ArrayRules::unique);
    Set<String> taken = new HashSet<>();
    partial.given.values().forEach(value -> taken.add(Trees.key(value)));
    Map<Term, Iterator<JsonValue>> supplies = new HashMap<>();
    List<JsonValue> items = new ArrayList<>();
    for (Term term : terms) {
      JsonValue item = partial.given.get(Integer.toString(items.size()));
      if (item == null && partial.repeats && items.size() == terms.size() - 1) {
        item = items.get(items.size() - 1);
      } else if (item == null) {
        item = generator.example(term).orElse(null);
        while (unique && item != null && !taken.add(Trees.key(item))) {
          Iterator<JsonValue> supply =
              supplies.computeIfAbsent(
                  term, key -> generator.distinct(key, Types.ANY, terms.size()).iterator());
          item = supply.hasNext() ? supply.next() : null;
        }
      }
      if (item == null) {
        return Optional.empty();
      }
      items.add(item);
    }
    return Optional.of(Trees.array(items));
  }

  Term term(PartialContainer partial, int index) {
    return judge
        .item(partial.term, index)
        .and(partial.everyItem)
        .and(partial.demands.getOrDefault(Integer.toString(index), Term.ANY));
  }

  /** How many of the first items have schemas of their own. */
  static int prefix(Term term) {
    return term.arrayRules().mapToInt(rules -> rules.prefix().size()).max().orElse(0);
  }
}
