package dev.tenon.engine.versions.gate;

import dev.tenon.api.Pointers;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.versions.migrate.PathOutcome;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the members and items that stand for all that an old container can have. */
final class OldPlaces {
  private final Generator generator;
  private final TypeInference typing;
  private final DeclaredPart declared;
  private final Budget budget;
  private boolean incomplete;

  OldPlaces(LoadedSchema source, Generator generator, Budget budget) {
    this.generator = generator;
    this.typing = generator.typing();
    this.declared = new DeclaredPart(source, budget);
    this.budget = budget;
  }

  /** The parts of a container, told apart as far as its schemas, its new ones and the edits do. */
  List<OldPlace> in(OldPlace parent, Kind kind, Term demand, EditTree edits) {
    return tokens(kind, schemas(parent.term()), schemas(demand), edits).stream()
        .map(token -> child(parent, kind, token, edits.members().contains(token)))
        .filter(child -> !typing.allowed(child.term()).isEmpty())
        .toList();
  }

  Set<String> tokens(Kind kind, Set<Schema> old, Set<Schema> next, EditTree edits) {
    return kind == Kind.OBJECT ? keys(old, next, edits) : indexes(old, next, edits);
  }

  ChildTerms descent(Kind kind, String token) {
    return kind == Kind.ARRAY
        ? ChildTerms.toItem(Integer.parseInt(token), false, typing, budget)
        : ChildTerms.toMember(token, false, typing, budget);
  }

  /** An object with all of the named members that steps touch: some fail only when two meet. */
  Optional<JsonValue> together(OldPlace parent, List<OldPlace> members) {
    Set<String> named = named(schemas(parent.term()));
    Optional<JsonValue> all = generator.example(parent.term(), Kind.OBJECT);
    for (OldPlace member : members) {
      String key = member.path().get(parent.path().size());
      if (member.touched() && named.contains(key)) {
        all =
            all.map(
                some ->
                    generator
                        .example(member.term())
                        .map(value -> EditedCopies.with(some, key, value))
                        .filter(more -> generator.accepts(parent.term(), more))
                        .orElse(some));
      }
    }
    return all;
  }

  /** Whether a map or a free-form object was met, whose real keys no sample need have. */
  boolean isIncomplete() {
    return incomplete;
  }

  /**
   * The old version's keys, and those of the steps and the new version that it has a schema for.
   */
  private Set<String> keys(Set<Schema> old, Set<Schema> next, EditTree edits) {
    Set<String> keys = named(old);
    Set<String> samples = SampleKeys.of(old, generator, budget);
    incomplete |= keys.isEmpty() || !samples.isEmpty();
    if (!samples.isEmpty()) {
      Stream.of(samples, named(next), SampleKeys.of(next, generator, budget), edits.members())
          .flatMap(Set::stream)
          .filter(key -> !key.equals(PathOutcome.EVERY) && declared.describes(old, key))
          .forEach(keys::add);
    }
    return keys;
  }

  private static Set<String> named(Set<Schema> schemas) {
    Set<String> named = new LinkedHashSet<>();
    schemas.forEach(schema -> schema.keywords().objects().forEachNamed(named::add));
    return named;
  }

  private static Set<String> indexes(Set<Schema> old, Set<Schema> next, EditTree edits) {
    Set<String> indexes = new LinkedHashSet<>();
    edits.members().stream().filter(Pointers::isIndex).forEach(indexes::add);
    int last = old.isEmpty() ? -1 : Math.max(prefix(old), prefix(next));
    IntStream.rangeClosed(0, last).mapToObj(Integer::toString).forEach(indexes::add);
    // One that no step names stands for the rest.
    IntStream.iterate(Math.max(0, last), index -> index + 1)
        .mapToObj(Integer::toString)
        .filter(index -> !edits.members().contains(index))
        .limit(old.isEmpty() ? 0 : 1)
        .forEach(indexes::add);
    return indexes;
  }

  /** How many of the first items have schemas of their own. */
  static int prefix(Collection<Schema> schemas) {
    return schemas.stream()
        .mapToInt(each -> each.keywords().arrays().prefix().size())
        .max()
        .orElse(0);
  }

  Set<Schema> schemas(Term term) {
    Set<Schema> schemas = new LinkedHashSet<>();
    term.atoms().forEach(atom -> schemas.addAll(atom.inPlaceClosure()));
    budget.spend(10L + schemas.size());
    Choice.in(term).stream()
        .filter(choice -> choice.owner() == null)
        .forEach(choice -> choice.options().forEach(option -> schemas.addAll(schemas(option))));
    return schemas;
  }

  /**
   * The term in the first branch that has a place for a part, which spares a search of the others.
   */
  private Term likelyBranch(Term term, ChildTerms descent, JsonValue part) {
    return Choice.in(term).stream()
        .filter(Choice::isUnion)
        .flatMap(union -> union.options().stream())
        .filter(
            option ->
                !descent.from(option).isBlank() && generator.accepts(descent.from(option), part))
        .findFirst()
        .map(option -> term.and(likelyBranch(option, descent, part)))
        .orElse(term);
  }

  private OldPlace child(OldPlace parent, Kind kind, String token, boolean touched) {
    boolean isItem = kind == Kind.ARRAY;
    Place.Step step =
        isItem ? new Place.Step.Index(Integer.parseInt(token)) : new Place.Step.Member(token, true);

    ChildTerms descent = descent(kind, token);
    // Values share one container where they can, which is quicker and lets their results be
    // compared.
    List<JsonValue> hosts = new ArrayList<>();
    Function<JsonValue, Optional<JsonValue>> inParent =
        value -> {
          Optional<JsonValue> found =
              hosts.stream()
                  .limit(1)
                  .map(host -> EditedCopies.with(host, token, value))
                  .filter(host -> generator.accepts(parent.term(), host))
                  .findFirst()
                  .or(
                      () ->
                          generator.with(
                              likelyBranch(parent.term(), descent, value),
                              step,
                              value,
                              any -> true))
                  .or(() -> generator.with(parent.term(), step, value, any -> true));
          found.filter(host -> hosts.isEmpty()).ifPresent(hosts::add);
          return found;
        };
    return new OldPlace(
        PathOutcome.child(parent.path(), token),
        descent.from(parent.term()),
        value -> inParent.apply(value).flatMap(parent.holding()),
        touched);
  }
}
