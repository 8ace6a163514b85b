package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The values of one kind that a goal has under some assumptions.
 *
 * @param term the schemas that they satisfy, and those that they fail
 * @param forks what is still to be split, the most recent last
 * @param absurd whether the assumptions plainly clash
 */
record ProofCase(
    Prover prover,
    ProofGoal goal,
    Kind kind,
    Term term,
    List<ValueFact> facts,
    List<CaseSplit> forks,
    boolean absurd) {

  static ProofCase of(ProofGoal goal, Kind kind, Prover prover) {
    return new ProofCase(prover, goal, kind, Term.ANY, List.of(), List.of(), false)
        .assume(goal.term().schemas())
        .barAll(goal.term().barred());
  }

  ProofCase assume(Schema schema) {
    return assume(List.of(schema));
  }

  ProofCase assume(Collection<Schema> schemas) {
    ProofCase result = this;
    for (Schema schema : schemas) {
      if (result.term.schemas().contains(schema)) {
        continue;
      }
      Term added = Term.of(schema);
      Set<Schema> before = result.term.atoms();
      prover.budget.spend(40L + 3L * (before.size() + added.schemas().size()));
      result = result.and(added, !prover.typing.allowed(added).has(kind));
      for (Schema atom : added.atoms()) {
        if (!result.absurd && !before.contains(atom)) {
          result = Consequences.of(atom, result);
        }
      }
    }
    return result;
  }

  ProofCase bar(Schema schema) {
    if (term.barred().contains(schema)) {
      return this;
    }
    Term barred = Term.of(schema);
    prover.budget.spend(10L * barred.schemas().size());
    if (!prover.typing.allowed(barred).has(kind)) {
      return this;
    }
    prover.budget.spend(40L + 3L * term.barred().size());
    return and(Term.not(schema), false).fork(new FailureModes(schema));
  }

  ProofCase barAll(Collection<Schema> schemas) {
    ProofCase result = this;
    for (Schema schema : schemas) {
      result = result.bar(schema);
    }
    return result;
  }

  private ProofCase and(Term more, boolean clashes) {
    return new ProofCase(prover, goal, kind, term.and(more), facts, forks, absurd || clashes);
  }

  ProofCase with(ValueFact fact) {
    return new ProofCase(prover, goal, kind, term, plus(facts, fact), forks, absurd);
  }

  ProofCase having(String name) {
    PartPosition position = new PartPosition.Key(name);
    return facts(ValueFact.Part.class).anyMatch(part -> part.position().equals(position))
        ? this
        : with(new ValueFact.Part(position, Term.ANY));
  }

  ProofCase replacing(ValueFact.Part part, ValueFact.Part narrower) {
    List<ValueFact> others = new ArrayList<>(facts);
    others.remove(part);
    return new ProofCase(prover, goal, kind, term, plus(others, narrower), forks, absurd);
  }

  ProofCase fork(CaseSplit fork) {
    prover.budget.spend(forks.size() / 16);
    return new ProofCase(prover, goal, kind, term, facts, plus(forks, fork), absurd);
  }

  /** Puts off a costly step, since the case may fall without it. A hasty prover leaves it out. */
  ProofCase later(UnaryOperator<ProofCase> step) {
    return prover.hasty ? this : fork(at -> List.of(step));
  }

  ProofCase without(CaseSplit fork) {
    prover.budget.spend(forks.size() / 4);
    List<CaseSplit> others = new ArrayList<>(forks);
    others.remove(fork);
    return new ProofCase(prover, goal, kind, term, facts, others, absurd);
  }

  <T extends ValueFact> Stream<T> facts(Class<T> type) {
    return facts.stream().filter(type::isInstance).map(type::cast);
  }

  /** One group of keywords from each schema that the values satisfy. */
  <T> Stream<T> rules(Function<Keywords, T> group) {
    return term.atoms().stream().map(Schema::keywords).map(group);
  }

  /** The lengths or counts that remain. */
  SizeRange size() {
    return facts(ValueFact.Sized.class)
        .map(ValueFact.Sized::size)
        .reduce(prover.size(term, kind), SizeRange::and);
  }

  static SizeRange size(Keywords keywords, Kind kind) {
    return switch (kind) {
      case STRING -> keywords.strings().length();
      case ARRAY -> keywords.arrays().size();
      case OBJECT -> keywords.objects().size();
      case NUMBER, BOOLEAN, NULL -> SizeRange.ANY;
    };
  }

  /** The classes of the schemas that the values satisfy. */
  Set<Integer> holding() {
    return prover.holding(term);
  }

  /** The goal that a member or item of these values has to meet. */
  ProofGoal goalOf(ValueFact.Part part) {
    PartPosition position = part.position();
    Term value = position.sure(term, prover).and(part.value());
    for (ValueFact fact : facts) {
      if (fact instanceof ValueFact.Part other
          && position.step().isPresent()
          && other.position().equals(position)) {
        value = value.and(other.value());
      } else if (fact instanceof ValueFact.Count count && count.size().max() == 0) {
        value = value.and(Term.not(count.schema()));
      }
    }
    SourceSchemas scope = goal.scope();
    return new ProofGoal(value, scope == null ? null : scope.below(position, this), null);
  }

  static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list.size() + 1);
    longer.addAll(list);
    longer.add(last);
    return longer;
  }
}
