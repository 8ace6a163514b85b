package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.spi.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Where a member or item stands, exactly or as far as is known. */
sealed interface PartPosition {
  /** What the whole's own keywords demand of it for certain. */
  Term sure(Term whole, Prover prover);

  /** All the schemas that the whole's own keywords may apply to it. */
  default Term possible(Term whole, Prover prover) {
    return sure(whole, prover);
  }

  /** The way there, if the position is exact. */
  default Optional<Place.Step> step() {
    return Optional.empty();
  }

  record Key(String name) implements PartPosition {
    @Override
    public Term sure(Term whole, Prover prover) {
      return ChildTerms.toMember(name, true, prover.typing, prover.budget).from(whole, List.of());
    }

    @Override
    public Optional<Place.Step> step() {
      return Optional.of(new Place.Step.Member(name, true));
    }
  }

  record Index(int index) implements PartPosition {
    @Override
    public Term sure(Term whole, Prover prover) {
      return ChildTerms.toItem(index, true, prover.typing, prover.budget).from(whole, List.of());
    }

    @Override
    public Optional<Place.Step> step() {
      return Optional.of(new Place.Step.Index(index));
    }
  }

  /** Some index, this one or a later one. */
  record Onward(int index) implements PartPosition {
    @Override
    public Term sure(Term whole, Prover prover) {
      return whole
          .arrayRules()
          .filter(rules -> rules.prefix().size() <= index)
          .map(rules -> Term.of(rules.rest()))
          .reduce(Term.ANY, Term::and);
    }

    @Override
    public Term possible(Term whole, Prover prover) {
      return whole
          .arrayRules()
          .flatMap(
              rules ->
                  Stream.concat(
                      rules.prefix().stream().skip(index), Stream.ofNullable(rules.rest())))
          .map(Term::of)
          .reduce(Term.ANY, Term::and);
    }
  }

  /**
   * Some key.
   *
   * @param text what the key itself satisfies
   * @param excluded names that it is not
   */
  record OtherKey(Term text, Set<String> excluded, List<ValueFact.Matching> patterns)
      implements PartPosition {
    @Override
    public Term sure(Term whole, Prover prover) {
      Term term = Term.ANY;
      for (Schema atom : whole.atoms()) {
        Keywords.ObjectRules rules = atom.keywords().objects();
        prover.budget.spend(5L + rules.properties().size() + rules.patterns().size());
        boolean additional = excluded.containsAll(rules.properties().keySet());
        for (Keywords.PatternProperty each : rules.patterns()) {
          term = knows(each.pattern(), true) ? term.and(Term.of(each.schema())) : term;
          additional = additional && knows(each.pattern(), false);
        }
        term = additional ? term.and(Term.of(rules.additional())) : term;
      }
      return term;
    }

    @Override
    public Term possible(Term whole, Prover prover) {
      List<Schema> schemas = new ArrayList<>();
      for (Schema atom : whole.atoms()) {
        Keywords.ObjectRules rules = atom.keywords().objects();
        rules.properties().entrySet().stream()
            .filter(each -> !excluded.contains(each.getKey()))
            .forEach(each -> schemas.add(each.getValue()));
        rules.patterns().stream()
            .filter(each -> !knows(each.pattern(), false))
            .forEach(each -> schemas.add(each.schema()));
        Optional.ofNullable(rules.additional()).ifPresent(schemas::add);
      }
      prover.budget.spend((long) schemas.size() * schemas.size());
      return schemas.stream().map(Term::of).reduce(Term.ANY, Term::and);
    }

    boolean knows(EcmaPattern pattern, boolean matches) {
      return patterns.stream()
          .anyMatch(
              each ->
                  each.matches() == matches && each.pattern().source().equals(pattern.source()));
    }

    OtherKey with(EcmaPattern pattern, boolean matches) {
      return new OtherKey(
          text, excluded, ProofCase.plus(patterns, new ValueFact.Matching(pattern, matches)));
    }

    boolean mayBe(String name, Prover prover) {
      return !excluded.contains(name)
          && prover.accepts(text, Trees.string(name))
          && patterns.stream()
              .allMatch(each -> each.pattern().find(name, prover.budget) == each.matches());
    }
  }
}
