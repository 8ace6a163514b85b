package dev.tenon.engine.diff.proof;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.shape.Term;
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
record Case(
    Prover prover,
    Goal goal,
    Kind kind,
    Term term,
    List<Fact> facts,
    List<Fork> forks,
    boolean absurd) {

  static Case of(Goal goal, Kind kind, Prover prover) {
    return new Case(prover, goal, kind, Term.ANY, List.of(), List.of(), false)
        .assume(goal.term().schemas())
        .barAll(goal.term().barred());
  }

  Case assume(Schema schema) {
    return assume(List.of(schema));
  }

  Case assume(Collection<Schema> schemas) {
    Case result = this;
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

  Case bar(Schema schema) {
    if (term.barred().contains(schema)) {
      return this;
    }
    Term barred = Term.of(schema);
    prover.budget.spend(10L * barred.schemas().size());
    if (!prover.typing.allowed(barred).has(kind)) {
      return this;
    }
    prover.budget.spend(40L + 3L * term.barred().size());
    return and(Term.not(schema), false).fork(new Failure(schema));
  }

  Case barAll(Collection<Schema> schemas) {
    Case result = this;
    for (Schema schema : schemas) {
      result = result.bar(schema);
    }
    return result;
  }

  private Case and(Term more, boolean clashes) {
    return new Case(prover, goal, kind, term.and(more), facts, forks, absurd || clashes);
  }

  Case with(Fact fact) {
    return new Case(prover, goal, kind, term, plus(facts, fact), forks, absurd);
  }

  Case having(String name) {
    Spot spot = new Spot.Key(name);
    return facts(Fact.Part.class).anyMatch(part -> part.spot().equals(spot))
        ? this
        : with(new Fact.Part(spot, Term.ANY));
  }

  Case replacing(Fact.Part part, Fact.Part narrower) {
    List<Fact> others = new ArrayList<>(facts);
    others.remove(part);
    return new Case(prover, goal, kind, term, plus(others, narrower), forks, absurd);
  }

  Case fork(Fork fork) {
    prover.budget.spend(forks.size() / 16);
    return new Case(prover, goal, kind, term, facts, plus(forks, fork), absurd);
  }

  /** Puts off a costly step, since the case may fall without it. A hasty prover leaves it out. */
  Case later(UnaryOperator<Case> step) {
    return prover.hasty ? this : fork(at -> List.of(step));
  }

  Case without(Fork fork) {
    prover.budget.spend(forks.size() / 4);
    List<Fork> others = new ArrayList<>(forks);
    others.remove(fork);
    return new Case(prover, goal, kind, term, facts, others, absurd);
  }

  <T extends Fact> Stream<T> facts(Class<T> type) {
    return facts.stream().filter(type::isInstance).map(type::cast);
  }

  /** One group of keywords from each schema that the values satisfy. */
  <T> Stream<T> rules(Function<Keywords, T> group) {
    return term.atoms().stream().map(Schema::keywords).map(group);
  }

  /** The lengths or counts that remain. */
  Size size() {
    return facts(Fact.Sized.class).map(Fact.Sized::size).reduce(prover.size(term, kind), Size::and);
  }

  static Size size(Keywords keywords, Kind kind) {
    return switch (kind) {
      case STRING -> keywords.strings().length();
      case ARRAY -> keywords.arrays().size();
      case OBJECT -> keywords.objects().size();
      case NUMBER, BOOLEAN, NULL -> Size.ANY;
    };
  }

  /** The classes of the schemas that the values satisfy. */
  Set<Integer> holding() {
    return prover.holding(term);
  }

  /** The goal that a member or item of these values has to meet. */
  Goal goalOf(Fact.Part part) {
    Spot spot = part.spot();
    Term value = spot.sure(term, prover).and(part.value());
    for (Fact fact : facts) {
      if (fact instanceof Fact.Part other && spot.step().isPresent() && other.spot().equals(spot)) {
        value = value.and(other.value());
      } else if (fact instanceof Fact.Count count && count.size().max() == 0) {
        value = value.and(Term.not(count.schema()));
      }
    }
    Scope scope = goal.scope();
    return new Goal(value, scope == null ? null : scope.below(spot, this), null);
  }

  static <T> List<T> plus(List<T> list, T last) {
    List<T> longer = new ArrayList<>(list.size() + 1);
    longer.addAll(list);
    longer.add(last);
    return longer;
  }
}
