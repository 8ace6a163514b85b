package dev.tenon.engine.model.generate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonString;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways in which an object or array can be made to fail a schema, the smallest first. */
final class InvalidContainers {
  private final PartialContainer partial;
  private final Generator generator;
  private final TermEvaluator judge;
  private final List<Supplier<PartialContainer>> ways = new ArrayList<>();

  private InvalidContainers(PartialContainer partial, Generator generator) {
    this.partial = partial;
    this.generator = generator;
    this.judge = generator.judge;
  }

  static Stream<PartialContainer> of(Schema barred, PartialContainer partial, Generator generator) {
    InvalidContainers invalid = new InvalidContainers(partial.breaching(barred), generator);
    for (Schema atom : Term.of(barred).atoms()) {
      // What the value must satisfy anyway offers no way to fail.
      if (!partial.term.atoms().contains(atom)) {
        invalid.add(atom);
      }
    }
    generator.judge.budget.spend(5L * invalid.ways.size());
    return invalid.ways.stream().map(Supplier::get);
  }

  private void add(Schema atom) {
    if (partial.kind == Kind.OBJECT) {
      addMembers(atom);
    } else {
      addItems(atom.keywords().arrays());
    }
    addLogic(atom.keywords().logic());
  }

  private void addMembers(Schema atom) {
    Keywords.ObjectRules rules = atom.keywords().objects();
    rules.required().forEach(key -> ways.add(() -> partial.without(key)));
    rules.properties().forEach(this::addPart);
    for (Keywords.DependentNames dependent : rules.dependents()) {
      dependent
          .names()
          .forEach(
              key -> ways.add(() -> partial.demand(dependent.trigger(), Term.ANY).without(key)));
    }
    for (Keywords.DependentSchema dependent : atom.keywords().logic().dependents()) {
      ways.add(
          () -> partial.demand(dependent.trigger(), Term.ANY).and(Term.not(dependent.schema())));
    }
    addSize(rules.size());
    Schema rest = rules.additional() != null ? rules.additional() : rules.unevaluated();
    if (rest != null || rules.names() != null || !rules.patterns().isEmpty()) {
      Set<String> keys = partial.term.namedKeys();
      keys.addAll(generator.members.unnamed(partial.term, 2));
      keys.addAll(generator.members.unnamed(Term.of(atom), 2));
      keys.forEach(key -> addKey(key, rules, rest));
    }
    Schema names = rules.names();
    if (names != null) {
      generator
          .distinct(
              ObjectGenerator.names(partial.term).and(Term.not(names)), Types.of(Kind.STRING), 2)
          .forEach(key -> addKey(((JsonString) key).getString(), rules, null));
    }
  }

  private void addKey(String key, Keywords.ObjectRules rules, @Nullable Schema rest) {
    boolean covered = rules.properties().containsKey(key);
    for (Keywords.PatternProperty each : rules.patterns()) {
      if (each.pattern().find(key, judge.budget)) {
        covered = true;
        addPart(key, each.schema());
      }
    }
    if (!covered && rest != null) {
      addPart(key, rest);
    }
    if (rules.names() != null && !judge.accepts(rules.names(), Trees.string(key))) {
      ways.add(() -> partial.demand(key, Term.ANY));
    }
  }

  private void addItems(Keywords.ArrayRules rules) {
    addSize(rules.size());
    int prefix = rules.prefix().size();
    Schema rest = rules.rest() != null ? rules.rest() : rules.unevaluated();
    for (int index = 0; index <= Math.max(prefix, ArrayGenerator.prefix(partial.term)); index++) {
      Schema item = index < prefix ? rules.prefix().get(index) : rest;
      if (item != null) {
        addPart(Integer.toString(index), item);
      }
    }
    if (rules.unique()) {
      ways.add(partial::repeating);
    }
    Keywords.Contains contains = rules.contains();
    if (contains != null) {
      ways.add(() -> partial.everyItem(Term.not(contains.schema())));
      ways.add(() -> partial.atMost(contains.count().min() - 1));
      if (contains.count().isBounded()) {
        ways.add(
            () ->
                partial.everyItem(Term.of(contains.schema())).atLeast(contains.count().max() + 1));
      }
    }
  }

  private void addPart(String part, Schema schema) {
    if (!Term.of(schema).isAny()) {
      ways.add(() -> partial.demand(part, Term.not(schema)));
    }
  }

  private void addSize(SizeRange size) {
    if (size.min() > 0) {
      ways.add(() -> partial.atMost(size.min() - 1));
    }
    if (size.isBounded()) {
      ways.add(() -> partial.atLeast(size.max() + 1));
    }
  }

  private void addLogic(Keywords.Logic logic) {
    for (List<Schema> union : List.of(logic.anyOf(), logic.oneOf())) {
      if (!union.isEmpty()) {
        judge.budget.spend((long) union.size() * union.size());
        ways.add(() -> partial.and(union.stream().map(Term::not).reduce(Term.ANY, Term::and)));
      }
    }
    List<Schema> oneOf = logic.oneOf();
    for (int index = 1; index < oneOf.size(); index++) {
      Schema branch = oneOf.get(index);
      List<Schema> earlier = oneOf.subList(0, index);
      ways.add(
          () ->
              partial
                  .and(Term.of(branch))
                  .and(Term.either(earlier.stream().map(Term::of).toList())));
    }
    if (logic.not() != null) {
      ways.add(() -> partial.and(Term.of(logic.not())));
    }
    Schema condition = logic.condition();
    Schema then = logic.then();
    Schema otherwise = logic.otherwise();
    if (condition != null && then != null) {
      ways.add(() -> partial.and(Term.of(condition)).and(Term.not(then)));
    }
    if (condition != null && otherwise != null) {
      ways.add(() -> partial.and(Term.not(condition)).and(Term.not(otherwise)));
    }
  }
}
