package dev.tenon.engine.diff.proof;

import dev.tenon.engine.admit.LoadedSchema;
import dev.tenon.engine.generate.Generator;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.shape.Choice;
import dev.tenon.engine.shape.Term;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Asks whether the target accepts all that the source does. Each proof and each search takes a
 * budget of its own, and throws when that is spent.
 */
public final class Inclusion {
  private final LoadedSchema source;
  private final LoadedSchema target;
  private final Likeness likeness;
  private final Supplier<Budget> budgets;
  private final Term breaks;
  private final Scope declared;

  /** Where the proofs have failed, the most lenient proof first. */
  private final Deque<Case> leads = new ArrayDeque<>();

  public Inclusion(
      LoadedSchema source, LoadedSchema target, Likeness likeness, Supplier<Budget> budgets) {
    this(
        source,
        target,
        likeness,
        budgets,
        Term.of(source.root()).and(Term.not(target.root())),
        new Scope(Set.of(source.root()), true));
  }

  private Inclusion(
      LoadedSchema source,
      LoadedSchema target,
      Likeness likeness,
      Supplier<Budget> budgets,
      Term breaks,
      Scope declared) {
    this.source = source;
    this.target = target;
    this.likeness = likeness;
    this.budgets = budgets;
    this.breaks = breaks;
    this.declared = declared;
  }

  /** The same question for one member or item: whether none of its values is also a fault. */
  public Inclusion ofPart(Term values, Term fault) {
    return new Inclusion(
        source, target, likeness, budgets, values.and(fault), scope(values, false));
  }

  /**
   * Whether containers that are about to be edited are proved to keep those of a demand's keywords
   * that the edits have no part in. The schemas of single members and items are not looked at.
   */
  public boolean holdsBeside(Edits edits, Term values, Kind kind, Term demand, boolean root) {
    Goal goal = new Goal(values, scope(values, root), null);
    return demand.atoms().stream()
        .allMatch(atom -> states(values, atom) || rulesOut(goal, kind, new Failure(atom, edits)));
  }

  /** Whether the values of a member or item, as far as it declares them, satisfy a schema. */
  public boolean holdsForPart(Term values, Schema schema) {
    return states(values, schema) || ofPart(values, Term.not(schema)).holdsForDeclared();
  }

  /** Whether a term has a schema that says the same as this one. */
  public boolean states(Term values, Schema schema) {
    return values.atoms().stream().anyMatch(own -> likeness.of(own) == likeness.of(schema));
  }

  /** Whether the values of one kind are proved to satisfy a schema. */
  public boolean holdsFor(Kind kind, Term values, Schema schema) {
    return rulesOut(new Goal(values.and(Term.not(schema))), kind, at -> List.of(same -> same));
  }

  private boolean rulesOut(Goal goal, Kind kind, Fork ways) {
    return Stream.of(true, false)
        .map(hasty -> new Prover(List.of(source, target), likeness, hasty, budgets.get()))
        .anyMatch(prover -> prover.rulesOut(goal, kind, ways));
  }

  private static Scope scope(Term values, boolean root) {
    Set<Schema> schemas = new HashSet<>(values.schemas());
    Choice.in(values)
        .forEach(choice -> choice.options().forEach(option -> schemas.addAll(option.schemas())));
    return new Scope(schemas, root);
  }

  public boolean holds() {
    return isEmpty(new Goal(breaks));
  }

  /** Whether it holds for the instances that have only members which the source declares. */
  public boolean holdsForDeclared() {
    return isEmpty(new Goal(breaks, declared, null));
  }

  /** Whether it holds for those once they state the target's version, if there is a place to. */
  public boolean holdsOnceRestamped(int version) {
    return Restamping.between(source, target, version, budgets.get())
        .filter(stamp -> isEmpty(new Goal(breaks, declared, stamp)))
        .isPresent();
  }

  /** A thorough proof can cost the square of a schema's size, so it is the last resort. */
  private boolean isEmpty(Goal goal) {
    return isEmpty(goal, true) || (!isRefuted(goal, leads.element()) && isEmpty(goal, false));
  }

  private boolean isRefuted(Goal goal, Case lead) {
    Declared members = new Declared(source, budgets.get());
    Generator generator = generator();
    return goal.stamp() == null
        && new Attempts()
            .of(
                () ->
                    follow(lead, generator, new HashSet<>())
                        .map(value -> goal.scope() == null ? value : members.part(value))
                        .filter(value -> generator.accepts(breaks, value))
                        .isPresent())
            .orElse(false);
  }

  private boolean isEmpty(Goal goal, boolean hasty) {
    Prover prover = new Prover(List.of(source, target), likeness, hasty, budgets.get());
    boolean empty = prover.isEmpty(goal);
    prover.survivor(goal).ifPresent(leads::push);
    return empty;
  }

  /** Searches for an instance that breaks, the most promising first. */
  public List<Supplier<Optional<JsonValue>>> searches() {
    List<Supplier<Optional<JsonValue>>> searches = new ArrayList<>();
    leads.forEach(lead -> searches.add(() -> follow(lead, generator(), new HashSet<>())));
    searches.add(() -> generator().example(breaks));
    return searches;
  }

  private Generator generator() {
    return new Generator(List.of(source, target), budgets.get());
  }

  /** A value of a case that survived, built around a value of the part that it turns on. */
  private static Optional<JsonValue> follow(Case at, Generator generator, Set<Goal> followed) {
    if (!followed.add(at.goal())) {
      return Optional.empty();
    }
    Predicate<JsonValue> meetsGoal = value -> generator.accepts(at.goal().term(), value);
    for (Fact.Part part : at.facts(Fact.Part.class).toList()) {
      Goal below = at.goalOf(part);
      Optional<JsonValue> found =
          stepTo(part.spot())
              .flatMap(
                  step ->
                      at.prover()
                          .survivor(below)
                          .flatMap(lead -> follow(lead, generator, followed))
                          .or(() -> generator.example(below.term()))
                          .flatMap(child -> generator.with(at.term(), step, child, meetsGoal)));
      if (found.isPresent()) {
        return found;
      }
    }
    Term satisfied = at.term().schemas().stream().map(Term::of).reduce(Term.ANY, Term::and);
    return generator
        .example(at.term(), at.kind())
        .filter(meetsGoal)
        .or(() -> generator.example(satisfied, meetsGoal));
  }

  private static Optional<Place.Step> stepTo(Spot spot) {
    return spot instanceof Spot.Onward onward ? new Spot.Index(onward.index()).step() : spot.step();
  }
}
