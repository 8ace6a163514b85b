package dev.tenon.engine.generate;

import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.shape.Term;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Builds the shortest array that a sketch's own keywords allow. */
final class Items {
  private static final int MAX_ITEMS = 20_000;

  private final Generator generator;
  private final Judge judge;

  Items(Generator generator, Judge judge) {
    this.generator = generator;
    this.judge = judge;
  }

  Optional<JsonValue> build(Sketch sketch, Size size) {
    long least = size.min();
    for (String index : sketch.demands.keySet()) {
      least = Math.max(least, Long.parseLong(index) + 1);
    }
    long most = Math.min(size.max(), MAX_ITEMS);
    if (least > most) {
      return Optional.empty();
    }
    List<Term> terms = new ArrayList<>();
    while (terms.size() < least) {
      terms.add(term(sketch, terms.size()));
    }
    for (Keywords.ArrayRules rules : rules(sketch.term).toList()) {
      if (rules.contains() != null && !place(rules.contains(), sketch, terms, most)) {
        return Optional.empty();
      }
    }
    return values(sketch, terms);
  }

  /**
   * Has enough of the items match, the earliest that can, and keeps the others from it if need be.
   */
  private boolean place(Keywords.Contains contains, Sketch sketch, List<Term> terms, long most) {
    Term match = Term.of(contains.schema());
    long missing =
        contains.count().min()
            - sketch.given.values().stream().filter(value -> judge.holds(match, value)).count();
    int varied = Math.max(terms.size(), prefix(sketch.term));
    for (int index = 0; index < terms.size() || (missing > 0 && index < most); index++) {
      if (index == terms.size()) {
        terms.add(term(sketch, index));
      }
      if (sketch.given.containsKey(Integer.toString(index))) {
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

  private Optional<JsonValue> values(Sketch sketch, List<Term> terms) {
    boolean unique = rules(sketch.term).anyMatch(Keywords.ArrayRules::unique);
    Set<String> taken = new HashSet<>();
    sketch.given.values().forEach(value -> taken.add(Trees.key(value)));
    Map<Term, Iterator<JsonValue>> supplies = new HashMap<>();
    List<JsonValue> items = new ArrayList<>();
    for (Term term : terms) {
      JsonValue item = sketch.given.get(Integer.toString(items.size()));
      if (item == null && sketch.repeats && items.size() == terms.size() - 1) {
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

  Term term(Sketch sketch, int index) {
    return judge
        .item(sketch.term, index)
        .and(sketch.everyItem)
        .and(sketch.demands.getOrDefault(Integer.toString(index), Term.ANY));
  }

  /** How many of the first items have schemas of their own. */
  static int prefix(Term term) {
    return rules(term).mapToInt(rules -> rules.prefix().size()).max().orElse(0);
  }

  private static Stream<Keywords.ArrayRules> rules(Term term) {
    return term.atoms().stream().map(atom -> atom.keywords().arrays());
  }
}
