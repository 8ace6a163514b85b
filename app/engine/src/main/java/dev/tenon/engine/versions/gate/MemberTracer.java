package dev.tenon.engine.versions.gate;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.analysis.diff.proof.SchemaInclusion;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.NumberRange;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.PathOutcome;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows the old version's members and items through the steps. Whatever the steps have no part in
 * must be proved to stay valid, as it must without a migration; where they work, values are tried.
 * Only the steps' paths are entered.
 */
final class MemberTracer {
  /** How many values of each kind are tried where a step moves or drops them unread. */
  private static final int FEW = 4;

  private static final int MANY = 32;

  private static final String UNCHANGED =
      "no step changes the value at %s, and it is not proved to stay valid";

  private final LoadedSchema source;
  private final Migration migration;
  private final boolean wasStamped;
  private final boolean isStamped;
  private final int stepCount;
  private final Budget budget;
  private final Generator generator;
  private final TypeInference typing;
  private final EquivalentSchemas likeness;
  private final SchemaInclusion whole;
  private final OldPlaces places;
  private final NewConstraints demands;

  /**
   * The same, without the unions whose branches are proved to accept what the steps leave alone.
   */
  private final NewConstraints doubtful;

  private final BranchProof branches;
  private final ExpressionTrial expressions;
  private final Predicate<JsonValue> strands;
  private final UntouchedParts untouched = new UntouchedParts();
  private final List<Supplier<Boolean>> farTrials = new ArrayList<>();
  private @Nullable Objection unproved;
  private boolean blind;

  /** See {@link ExpressionTrial} for the last two. */
  MemberTracer(
      Gate.Candidate old,
      Gate.Candidate next,
      EquivalentSchemas likeness,
      Budget budget,
      Map<String, JsonValue> applied,
      Predicate<JsonValue> strands) {
    LoadedSchema target = next.loaded().input();
    this.source = old.loaded().input();
    this.migration = next.version().migration();
    this.wasStamped = old.version().declaresSchemaVersion();
    this.isStamped = next.version().declaresSchemaVersion();
    this.stepCount = migration.origins().size();
    this.budget = budget;
    this.generator = new Generator(List.of(source, target), budget);
    this.typing = generator.typing();
    this.likeness = likeness;
    this.whole = new SchemaInclusion(source, target, likeness, () -> budget);
    this.places = new OldPlaces(source, generator, budget);
    this.demands = new NewConstraints(Term.of(target.root()), typing, budget);
    this.doubtful = new NewConstraints(Term.of(target.root()), typing, budget);
    this.branches = new BranchProof(this::fateOf, whole, generator, places, demands, budget);
    this.strands = strands;
    this.expressions =
        new ExpressionTrial(
            migration.expressions(),
            new ExpressionInputs(source, migration, generator, budget),
            generator,
            demands,
            applied,
            strands);
  }

  boolean strandsAny() {
    return strandsAt(new OldPlace(List.of(), Term.of(source.root()), Optional::of, false));
  }

  /** Tries very large numbers where steps replace values. */
  boolean strandsFarOut() {
    return farTrials.stream().anyMatch(Supplier::get);
  }

  /** What needs no further trial, once {@link #strandsAny} has found nothing. */
  UntouchedParts untouched() {
    return untouched;
  }

  /** About the first place that has neither a proof nor a stranded instance. */
  @Nullable Objection unproved() {
    return unproved;
  }

  /** Whether steps lead where real data may hold what no generated instance does. */
  boolean isBlind() {
    return blind || places.isIncomplete();
  }

  /** Setting the version's number is an edit too. */
  private PathOutcome fateOf(List<String> path) {
    budget.spend(20L + 5L * stepCount);
    PathOutcome pathOutcome = migration.fateOf(path);
    return (wasStamped && path.isEmpty()) || (isStamped && pathOutcome.path().isEmpty())
        ? pathOutcome.editedAt(VERSION_MEMBER)
        : pathOutcome;
  }

  private boolean strandsAt(OldPlace place) {
    PathOutcome pathOutcome = fateOf(place.path());
    if (place.path().equals(VersionMemberCheck.PATH)
        || pathOutcome.path().equals(VersionMemberCheck.PATH)) {
      return false;
    }
    boolean touched = place.touched() || !pathOutcome.path().equals(place.path());
    boolean watched =
        pathOutcome.outcome() == PathOutcome.Outcome.INTACT && demands.dependOn(pathOutcome.path());
    boolean isFree = pathOutcome.outcome() == PathOutcome.Outcome.INTACT && !watched;
    Stream.of(place.term(), demands.certain(pathOutcome.path()))
        .forEach(isFree ? untouched::add : untouched::exclude);
    return switch (pathOutcome.outcome()) {
      case INTACT ->
          ((touched || watched) && strandsSample(place, pathOutcome, FEW))
              || misfits(place, pathOutcome.path());
      case EDITED_INSIDE, UNPACKED ->
          strandsSample(place, pathOutcome, FEW) || strandsInside(place, pathOutcome);
      case REPLACED, UNKNOWN -> strandsReplaced(place, pathOutcome);
      case DROPPED -> strandsSample(place, pathOutcome, FEW);
    };
  }

  /** Gives the steps something to work on, however deep or often used the definition is. */
  private boolean strandsSample(OldPlace place, PathOutcome pathOutcome, int count) {
    List<JsonValue> values = new ArrayList<>(place.values(generator, count));
    blind |= values.stream().allMatch(value -> place.holding().apply(value).isEmpty());
    values.addAll(pathOutcome.mentioned());
    values.add(JsonValue.NULL);
    return strandsWith(place, values);
  }

  private boolean strandsWith(OldPlace place, List<JsonValue> values) {
    return place.instances(values.stream(), generator).anyMatch(strands);
  }

  private boolean strandsReplaced(OldPlace place, PathOutcome pathOutcome) {
    // What a condition or a deep walk leaves unknown is still reached by the steps.
    blind |=
        !(migration.dependsOnData() && pathOutcome.outcome() == PathOutcome.Outcome.UNKNOWN)
            && typing.literals(place.term()) == null
            && typing.allowed(place.term()).kinds().stream().anyMatch(Kind::isContainer);
    List<JsonValue> few = place.values(generator, FEW);
    farTrials.add(
        () ->
            strandsWith(place, ExtremeValues.near(few))
                || strandsWith(place, ExtremeValues.far(few)));
    return strandsSample(place, pathOutcome, MANY)
        || strandsWith(place, lowestNumbers(place.term(), pathOutcome.path()))
        || (!pathOutcome.mentioned().isEmpty() && strandsUnlisted(place, pathOutcome));
  }

  /** All of a small range, and of a larger one more numbers than the new version lists. */
  private List<JsonValue> lowestNumbers(Term term, List<String> destination) {
    long listed =
        demands.possible(destination).stream()
            .flatMap(atom -> atom.inPlaceClosure().stream())
            .flatMap(schema -> Stream.ofNullable(schema.keywords().literals()))
            .mapToLong(List::size)
            .sum();
    return Stream.concat(
            Stream.of(term),
            Choice.in(term).stream().flatMap(choice -> choice.options().stream()).map(term::and))
        .filter(each -> typing.allowed(each).has(Kind.NUMBER) && typing.literals(each) == null)
        .flatMap(
            each ->
                ExtremeValues.lowest(
                    new NumberRange(each, typing.allowed(each), List.of()), MANY + listed))
        .toList();
  }

  /** A value that no table lists arrives as it is. */
  private boolean strandsUnlisted(OldPlace place, PathOutcome pathOutcome) {
    Predicate<JsonValue> unlisted = value -> !pathOutcome.mentioned().contains(value);
    return demands.possible(pathOutcome.path()).stream()
        .flatMap(demand -> generator.example(place.term().and(Term.not(demand)), unlisted).stream())
        .anyMatch(value -> strandsWith(place, List.of(value)));
  }

  private boolean misfits(OldPlace place, List<String> destination) {
    Set<Schema> certain = demands.certain(destination).atoms();
    Set<Schema> atoms = new LinkedHashSet<>(certain);
    atoms.addAll(doubtful.possible(destination));
    return atoms.stream().anyMatch(atom -> misfits(place, atom, certain.contains(atom)));
  }

  /** A demand that only some branches make gives a witness to try, but needs no proof. */
  private boolean misfits(OldPlace place, Schema demand, boolean certain) {
    if (whole.states(place.term(), demand)) {
      return false;
    }
    SchemaInclusion inclusion = whole.ofPart(place.term(), Term.not(demand));
    if (inclusion.holdsForDeclared()) {
      return false;
    }
    if (certain) {
      noteUnproved(UNCHANGED, place);
    }
    return inclusion.searches().stream()
        .flatMap(search -> search.get().flatMap(place.holding()).stream())
        .anyMatch(strands);
  }

  private boolean strandsInside(OldPlace place, PathOutcome pathOutcome) {
    EditTree edits = new EditTree(pathOutcome.edits(), budget);
    Term demand = demands.certain(pathOutcome.path());
    for (Kind kind : typing.meant(place.term()).kinds()) {
      boolean stays = pathOutcome.outcome() == PathOutcome.Outcome.EDITED_INSIDE;
      if (kind.isContainer()
          ? strandsInside(place, kind, stays ? pathOutcome.path() : null, edits)
          : stays && kind != Kind.NULL && misfitsAs(kind, place, demand)) {
        return true;
      }
    }
    return false;
  }

  /** A scalar where steps edit containers, or drop a null, arrives as it is or not at all. */
  private boolean misfitsAs(Kind kind, OldPlace place, Term demand) {
    for (Schema atom : demand.atoms()) {
      if (!whole.holdsFor(kind, place.term(), atom)) {
        noteUnproved(UNCHANGED, place);
        if (strandsWith(place, generator.candidates(place.term().and(Term.not(atom)), kind, FEW))) {
          return true;
        }
      }
    }
    return false;
  }

  /** The destination is null for a container that does not arrive itself. */
  private boolean strandsInside(
      OldPlace place, Kind kind, @Nullable List<String> destination, EditTree edits) {
    Term old = demands.asOnly(kind, place.term());
    Term next = destination == null ? Term.ANY : demands.asOnly(kind, demands.certain(destination));
    Stream.of(old, next).forEach(untouched::exclude);
    if (destination != null) {
      prove(place, kind, old, next, edits);
      settle(kind, old, next, destination, edits);
      if (breaksCondition(place, destination, edits)) {
        return true;
      }
    }
    List<OldPlace> children = places.in(place, kind, next, edits);
    return (kind == Kind.OBJECT
            && strandsWith(place, places.together(place, children).stream().toList()))
        || children.stream().anyMatch(this::strandsAt)
        || expressions.strandsIn(place, kind);
  }

  /** Proves the demands on a container that the edits inside it have no part in. */
  private void prove(OldPlace place, Kind kind, Term old, Term demand, EditTree edits) {
    // Listed containers are all tried.
    if (typing.literals(place.term()) == null
        && typing.allowed(demand).has(kind)
        && !(whole.holdsBeside(edits, old, kind, demand, place.path().isEmpty())
            && branches.holds(place.path(), kind, old, demand, edits))) {
      noteUnproved(
          "this version demands more of the "
              + (kind == Kind.OBJECT ? "object" : "array")
              + " at %s than the steps provide, and old data is not proved to meet that",
          place);
    }
  }

  /** Spares the choices that {@link #prove} has covered a trial, in both versions. */
  private void settle(Kind kind, Term old, Term next, List<String> destination, EditTree edits) {
    Set<Set<Integer>> proved = new HashSet<>();
    for (Choice choice : demands.open(kind, next)) {
      boolean affected = edits.affect(choice);
      if (!affected || (choice.isUnion() && choice.owner() != null && unproved == null)) {
        doubtful.settle(destination, choice);
      }
      if (affected) {
        choice.options().forEach(untouched::exclude);
      } else {
        demands.settle(destination, choice);
        choice.options().forEach(untouched::add);
        proved.add(classes(choice));
      }
    }
    for (Choice choice : demands.open(kind, old)) {
      choice
          .options()
          .forEach(proved.contains(classes(choice)) ? untouched::add : untouched::exclude);
    }
  }

  private Set<Integer> classes(Choice choice) {
    return choice.options().stream()
        .flatMap(UntouchedParts::schemas)
        .map(likeness::of)
        .collect(Collectors.toSet());
  }

  /** Aims old values at the new version's conditions, which tie members together. */
  private boolean breaksCondition(OldPlace place, List<String> destination, EditTree edits) {
    return demands.possible(destination).stream()
        .filter(atom -> unproved != null || edits.affect(atom))
        .flatMap(atom -> ExtremeValues.faults(atom).stream())
        .flatMap(
            fault -> generator.example(place.term().and(fault)).flatMap(place.holding()).stream())
        .anyMatch(strands);
  }

  private void noteUnproved(String fault, OldPlace place) {
    if (unproved == null) {
      unproved =
          new Objection(
              fault.replace("%s", JsonValues.quote(PathOutcome.pointer(place.path()))),
              "change the steps or the schema, or ");
    }
  }
}
