package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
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
public final class SchemaInclusion {
  private final LoadedSchema source;
  private final LoadedSchema target;
  private final EquivalentSchemas likeness;
  private final Supplier<Budget> budgets;
  private final Term breaks;
  private final SourceSchemas declared;

  /** Where the proofs have failed, the most lenient proof first. */
  private final Deque<ProofCase> leads = new ArrayDeque<>();

  public SchemaInclusion(
      LoadedSchema source,
      LoadedSchema target,
      EquivalentSchemas likeness,
      Supplier<Budget> budgets) {
    this(
        source,
        target,
        likeness,
        budgets,
        Term.of(source.root()).and(Term.not(target.root())),
        new SourceSchemas(Set.of(source.root()), true));
  }

  private SchemaInclusion(
      LoadedSchema source,
      LoadedSchema target,
      EquivalentSchemas likeness,
      Supplier<Budget> budgets,
      Term breaks,
      SourceSchemas declared) {
    this.source = source;
    this.target = target;
    this.likeness = likeness;
    this.budgets = budgets;
    this.breaks = breaks;
    this.declared = declared;
  }

  /** The same question for one member or item: whether none of its values is also a fault. */
  public SchemaInclusion ofPart(Term values, Term fault) {
    return new SchemaInclusion(
        source, target, likeness, budgets, values.and(fault), scope(values, false));
  }

  /**
   * Whether containers that are about to be edited are proved to keep those of a demand's keywords
   * that the edits have no part in. The schemas of single members and items are not looked at.
   */
  public boolean holdsBeside(
      ContainerEdits edits, Term values, Kind kind, Term demand, boolean root) {
    ProofGoal goal = new ProofGoal(values, scope(values, root), null);
    return demand.atoms().stream()
        .allMatch(
            atom -> states(values, atom) || rulesOut(goal, kind, new FailureModes(atom, edits)));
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
    return rulesOut(new ProofGoal(values.and(Term.not(schema))), kind, at -> List.of(same -> same));
  }

  private boolean rulesOut(ProofGoal goal, Kind kind, CaseSplit ways) {
    return Stream.of(true, false)
        .map(hasty -> new Prover(List.of(source, target), likeness, hasty, budgets.get()))
        .anyMatch(prover -> prover.rulesOut(goal, kind, ways));
  }

  private static SourceSchemas scope(Term values, boolean root) {
    Set<Schema> schemas = new HashSet<>(values.schemas());
    Choice.in(values)
        .forEach(choice -> choice.options().forEach(option -> schemas.addAll(option.schemas())));
    return new SourceSchemas(schemas, root);
  }

  public boolean holds() {
    return isEmpty(new ProofGoal(breaks));
  }

  /** Whether it holds for the instances that have only members which the source declares. */
  public boolean holdsForDeclared() {
    return isEmpty(new ProofGoal(breaks, declared, null));
  }

  /** Whether it holds for those once they state the target's version, if there is a place to. */
  public boolean holdsOnceRestamped(int version) {
    return VersionRewrite.between(source, target, version, budgets.get())
        .filter(stamp -> isEmpty(new ProofGoal(breaks, declared, stamp)))
        .isPresent();
  }

  /** A thorough proof can cost the square of a schema's size, so it is the last resort. */
  private boolean isEmpty(ProofGoal goal) {
    return isEmpty(goal, true) || (!isRefuted(goal, leads.element()) && isEmpty(goal, false));
  }

  private boolean isRefuted(ProofGoal goal, ProofCase lead) {
    DeclaredPart members = new DeclaredPart(source, budgets.get());
    Generator generator = generator();
    return goal.stamp() == null
        && new LimitedAttempts()
            .of(
                () ->
                    follow(lead, generator, new HashSet<>())
                        .map(value -> goal.scope() == null ? value : members.part(value))
                        .filter(value -> generator.accepts(breaks, value))
                        .isPresent())
            .orElse(false);
  }

  private boolean isEmpty(ProofGoal goal, boolean hasty) {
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
  private static Optional<JsonValue> follow(
      ProofCase at, Generator generator, Set<ProofGoal> followed) {
    if (!followed.add(at.goal())) {
      return Optional.empty();
    }
    Predicate<JsonValue> meetsGoal = value -> generator.accepts(at.goal().term(), value);
    for (ValueFact.Part part : at.facts(ValueFact.Part.class).toList()) {
      ProofGoal below = at.goalOf(part);
      Optional<JsonValue> found =
          stepTo(part.position())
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

  private static Optional<Place.Step> stepTo(PartPosition position) {
    return position instanceof PartPosition.Onward onward
        ? new PartPosition.Index(onward.index()).step()
        : position.step();
  }
}
