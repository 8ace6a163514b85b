package dev.tenon.engine.versions.gate;

import static java.util.Objects.requireNonNull;

import dev.tenon.engine.analysis.diff.proof.SchemaInclusion;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.versions.migrate.PathOutcome;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Proves that where steps work inside a union or a conditional, each old branch has a new one that
 * accepts all that the steps leave alone. What they write is left to the trial.
 */
final class BranchProof {
  /** An old container in one branch, and the choices that it has not made yet. */
  private record Branch(List<String> path, Kind kind, Term term, List<Choice> open) {}

  private final Function<List<String>, PathOutcome> outcomes;
  private final SchemaInclusion inclusion;
  private final Generator generator;
  private final TypeInference typing;
  private final OldPlaces places;
  private final NewConstraints demands;
  private final Budget budget;

  BranchProof(
      Function<List<String>, PathOutcome> outcomes,
      SchemaInclusion inclusion,
      Generator generator,
      OldPlaces places,
      NewConstraints demands,
      Budget budget) {
    this.outcomes = outcomes;
    this.inclusion = inclusion;
    this.generator = generator;
    this.typing = generator.typing();
    this.places = places;
    this.demands = demands;
    this.budget = budget;
  }

  /** Whether the old containers at a path fit each of a demand's choices that the steps affect. */
  boolean holds(List<String> path, Kind kind, Term old, Term demand, EditTree edits) {
    return fitsChoices(new Branch(path, kind, old, demands.open(kind, old)), demand, edits);
  }

  private boolean fitsChoices(Branch old, Term demand, EditTree edits) {
    return demands.open(old.kind(), demand).stream()
        .filter(choice -> choice.owner() != null && edits.affect(choice))
        .allMatch(
            choice ->
                choice.isUnion()
                    ? fitsUnion(old, choice.options(), 0)
                    : fitsConditional(old, choice, edits));
  }

  /** A condition that the steps affect is left to the trial. */
  private boolean fitsConditional(Branch old, Choice choice, EditTree edits) {
    Keywords.Logic logic = requireNonNull(choice.owner()).keywords().logic();
    Schema condition = logic.condition();
    return !choice.keyword().equals("if")
        || condition == null
        || edits.affect(condition)
        || (fitsWhere(old, Term.of(condition), logic.then())
            && fitsWhere(old, Term.not(condition), logic.otherwise()));
  }

  private boolean fitsWhere(Branch old, Term premise, @Nullable Schema demand) {
    if (demand == null) {
      return true;
    }
    Term given = old.term().and(premise);
    // Most conditions are written as they were, which spares a proof for each pair.
    return Stream.<Predicate<Term>>of(test -> isAlike(premise, test), test -> implies(given, test))
        .map(applies -> given.and(consequences(old, applies)))
        .map(term -> new Branch(old.path(), old.kind(), term, unions(old)))
        .anyMatch(branch -> fitsUnion(branch, List.of(Term.of(demand)), 0));
  }

  private boolean isAlike(Term premise, Term test) {
    return test.atoms().stream().allMatch(atom -> inclusion.states(premise, atom))
        && test.barred().stream()
            .allMatch(
                barred ->
                    premise.barred().stream()
                        .anyMatch(own -> inclusion.states(Term.of(own), barred)));
  }

  private boolean implies(Term given, Term test) {
    return test.atoms().stream().allMatch(atom -> inclusion.holdsForPart(given, atom))
        && test.barred().stream().allMatch(barred -> isEmpty(given.and(Term.of(barred))));
  }

  private boolean isEmpty(Term term) {
    return inclusion.ofPart(term, Term.ANY).holdsForDeclared();
  }

  /** What the old conditionals demand, where their tests pass. */
  private static Term consequences(Branch old, Predicate<Term> applies) {
    Term all = Term.ANY;
    for (Schema atom : old.term().atoms()) {
      Keywords.Logic logic = atom.keywords().logic();
      Schema condition = logic.condition();
      if (condition != null && logic.then() != null && applies.test(Term.of(condition))) {
        all = all.and(Term.of(logic.then()));
      }
      if (condition != null && logic.otherwise() != null && applies.test(Term.not(condition))) {
        all = all.and(Term.of(logic.otherwise()));
      }
    }
    return all;
  }

  private static List<Choice> unions(Branch old) {
    return old.open().stream().filter(Choice::isUnion).toList();
  }

  /** The options are tried from {@code first} on, since branches mostly keep their order. */
  private boolean fitsUnion(Branch old, List<Term> options, int first) {
    List<Choice> unions = unions(old);
    if (unions.isEmpty()) {
      return IntStream.range(first, first + options.size())
              .anyMatch(index -> fits(old, options.get(index % options.size())))
          || isEmpty(old.term());
    }
    return unions.stream()
        .anyMatch(
            union ->
                IntStream.range(0, union.options().size())
                    .allMatch(index -> fitsUnion(old, union, index, options)));
  }

  private boolean fitsUnion(Branch old, Choice union, int index, List<Term> options) {
    Term option = demands.asOnly(old.kind(), union.options().get(index));
    Term term = old.term().and(option);
    Branch branch = new Branch(old.path(), old.kind(), term, demands.open(old.kind(), option));
    return !typing.allowed(term).has(old.kind()) || fitsUnion(branch, options, index);
  }

  private boolean fits(Branch old, Term option) {
    Kind kind = old.kind();
    Term demand = demands.asOnly(kind, option);
    PathOutcome pathOutcome = outcomes.apply(old.path());
    EditTree edits = new EditTree(pathOutcome.edits(), budget);
    NewConstraints inside = new NewConstraints(demand, typing, budget);
    return typing.allowed(demand).has(kind)
        && places.tokens(kind, old.term().atoms(), demand.atoms(), edits).stream()
            .allMatch(token -> partFits(old, token, pathOutcome.path(), inside))
        && inclusion.holdsBeside(edits, old.term(), kind, demand, old.path().isEmpty())
        && fitsChoices(old, demand, edits);
  }

  private boolean partFits(
      Branch parent, String token, List<String> destination, NewConstraints inside) {
    List<String> path = PathOutcome.child(parent.path(), token);
    PathOutcome pathOutcome = outcomes.apply(path);
    Term old = places.descent(parent.kind(), token).from(parent.term(), parent.open());
    if (old.isBlank()
        || path.equals(VersionMemberCheck.PATH)
        || pathOutcome.outcome().compareTo(PathOutcome.Outcome.EDITED_INSIDE) > 0
        || !PathOutcome.startsWith(pathOutcome.path(), destination)) {
      return true;
    }
    Term demand =
        inside.certain(pathOutcome.path().subList(destination.size(), pathOutcome.path().size()));
    if (pathOutcome.outcome() == PathOutcome.Outcome.EDITED_INSIDE) {
      return typing.meant(old).kinds().stream()
          .filter(Kind::isContainer)
          .allMatch(
              kind -> {
                Term only = demands.asOnly(kind, old);
                return fits(new Branch(path, kind, only, demands.open(kind, only)), demand);
              });
    }
    // Listed values are all tried, and may well go to different branches.
    List<JsonValue> listed = typing.literals(old);
    return (listed != null && !listed.isEmpty())
        ? listed.stream().anyMatch(value -> generator.accepts(demand, value))
        : demand.atoms().stream().allMatch(atom -> inclusion.holdsForPart(old, atom));
  }
}
