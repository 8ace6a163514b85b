package dev.tenon.engine.gate;

import dev.tenon.engine.admit.LoadedSchema;
import dev.tenon.engine.diff.proof.Inclusion;
import dev.tenon.engine.diff.proof.Likeness;
import dev.tenon.engine.generate.Generator;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Pointers;
import dev.tenon.engine.migrate.Fate;
import dev.tenon.engine.migrate.Migration;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.shape.Choice;
import dev.tenon.engine.shape.Descent;
import dev.tenon.engine.shape.Term;
import dev.tenon.engine.shape.Typing;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows the old version's members and items through the steps. One that arrives as it was must be
 * proved to fit its new place, as it must without a migration. Only the steps' paths are entered.
 */
final class Passage {
  /** Stands for the keys of a map. */
  private static final String ANY_KEY = "k";

  /** A place in the old version, with the way to make a whole instance that has a value there. */
  private record Part(
      List<String> path, Term term, Function<JsonValue, Optional<JsonValue>> holding) {}

  private final LoadedSchema source;
  private final LoadedSchema target;
  private final Migration migration;
  private final int stepCount;
  private final Budget budget;
  private final Generator generator;
  private final Typing typing;
  private final Likeness likeness;
  private final Inclusion whole;
  private final Predicate<JsonValue> strands;
  private @Nullable String unproved;
  private boolean blind;

  /** The test is given whole instances of the old version. */
  Passage(
      LoadedSchema source,
      LoadedSchema target,
      Migration migration,
      Budget budget,
      Predicate<JsonValue> strands) {
    this.source = source;
    this.target = target;
    this.migration = migration;
    this.stepCount = migration.origins().size();
    this.budget = budget;
    this.generator = new Generator(List.of(source, target), budget);
    this.typing = generator.typing();
    this.likeness = new Likeness(List.of(source.graph(), target.graph()), budget);
    this.whole = new Inclusion(source, target, likeness, () -> budget);
    this.strands = strands;
  }

  boolean strandsAny() {
    return strandsAt(new Part(List.of(), Term.of(source.root()), Optional::of));
  }

  /** The pointer of the first place that has neither a proof nor a stranded instance. */
  @Nullable String unproved() {
    return unproved;
  }

  /** Whether steps lead where real data may hold what no generated instance does. */
  boolean isBlind() {
    return blind;
  }

  private boolean strandsAt(Part part) {
    budget.spend(20L + 5L * stepCount);
    Fate fate = migration.fateOf(part.path());
    if (Stream.of(part.path(), fate.path()).anyMatch(List.of(Stamps.MEMBER)::equals)) {
      return false;
    }
    return switch (fate.outcome()) {
      case INTACT ->
          (!fate.path().equals(part.path()) && strandsSample(part)) || misfits(part, fate.path());
      case EDITED_INSIDE ->
          strandsSample(part)
              || breaksCondition(part, fate.path())
              || children(part).stream().anyMatch(this::strandsAt);
      case REPLACED -> {
        blind |=
            typing.literals(part.term()) == null
                && typing.allowed(part.term()).kinds().stream().anyMatch(Kind::isContainer);
        yield strandsSample(part);
      }
      case DROPPED -> strandsSample(part);
    };
  }

  /** Gives the steps something to work on, however deep or often used the definition is. */
  private boolean strandsSample(Part part) {
    List<JsonValue> samples =
        typing.meant(part.term()).kinds().stream()
            .flatMap(kind -> generator.example(part.term(), kind).flatMap(part.holding()).stream())
            .toList();
    blind |= samples.isEmpty();
    return samples.stream().anyMatch(strands);
  }

  private boolean misfits(Part part, List<String> destination) {
    Set<Schema> certain = demands(destination, true).atoms();
    Term likely = demands(destination, false);
    Set<Schema> atoms = new LinkedHashSet<>(certain);
    atoms.addAll(likely.atoms());
    for (Choice choice : Choice.in(likely)) {
      if (choice.owner() == null) {
        choice.options().forEach(option -> atoms.addAll(option.atoms()));
      }
    }
    return atoms.stream().anyMatch(atom -> misfits(part, atom, certain.contains(atom)));
  }

  /** A demand that only some branches make gives a witness to try, but needs no proof. */
  private boolean misfits(Part part, Schema demand, boolean certain) {
    if (part.term().atoms().stream().anyMatch(own -> likeness.of(own) == likeness.of(demand))) {
      return false;
    }
    Inclusion inclusion = whole.ofPart(part.term(), Term.not(demand));
    if (inclusion.holdsForDeclared()) {
      return false;
    }
    if (certain && unproved == null) {
      unproved = part.path().stream().reduce("", Pointers::child);
    }
    return inclusion.searches().stream()
        .flatMap(search -> search.get().flatMap(part.holding()).stream())
        .anyMatch(strands);
  }

  /** Aims old values at the new version's conditions, which tie members together. */
  private boolean breaksCondition(Part part, List<String> destination) {
    return demands(destination, false).atoms().stream()
        .flatMap(atom -> Extremes.faults(atom).stream())
        .flatMap(
            fault -> generator.example(part.term().and(fault)).flatMap(part.holding()).stream())
        .anyMatch(strands);
  }

  private Term demands(List<String> path, boolean sound) {
    Term term = Term.of(target.root());
    for (String token : path) {
      boolean isItem = Pointers.isIndex(token) && !typing.meant(term).has(Kind.OBJECT);
      term =
          (isItem
                  ? Descent.toItem(Integer.parseInt(token), sound, typing, budget)
                  : Descent.toMember(token, sound, typing, budget))
              .from(term);
    }
    return term;
  }

  private List<Part> children(Part parent) {
    Set<Schema> schemas = new LinkedHashSet<>();
    gather(parent.term(), schemas);
    List<Part> children = new ArrayList<>();
    if (typing.meant(parent.term()).has(Kind.OBJECT)) {
      for (String key : keys(schemas)) {
        children.add(
            child(
                parent,
                key,
                new Place.Step.Member(key, true),
                Descent.toMember(key, false, typing, budget)));
      }
    }
    if (typing.meant(parent.term()).has(Kind.ARRAY) && !parent.term().isAny()) {
      int prefix =
          schemas.stream()
              .mapToInt(each -> each.keywords().arrays().prefix().size())
              .max()
              .orElse(0);
      for (int index = 0; index <= prefix; index++) {
        children.add(
            child(
                parent,
                Integer.toString(index),
                new Place.Step.Index(index),
                Descent.toItem(index, false, typing, budget)));
      }
    }
    children.removeIf(child -> typing.allowed(child.term()).isEmpty());
    return children;
  }

  private Set<String> keys(Set<Schema> schemas) {
    Set<String> keys = new LinkedHashSet<>();
    boolean isMap = false;
    for (Schema schema : schemas) {
      Keywords.ObjectRules rules = schema.keywords().objects();
      keys.addAll(rules.named());
      isMap |=
          Stream.of(rules.additional(), rules.unevaluated())
              .anyMatch(rest -> rest != null && !rest.isFalse() && !Term.of(rest).isAny());
      blind |= rules.names() != null || !rules.patterns().isEmpty();
    }
    blind |= isMap || keys.isEmpty();
    if (isMap) {
      keys.add(ANY_KEY);
    }
    return keys;
  }

  private void gather(Term term, Set<Schema> schemas) {
    term.atoms().forEach(atom -> schemas.addAll(atom.inPlaceClosure()));
    budget.spend(10L + schemas.size());
    Choice.in(term).stream()
        .filter(choice -> choice.owner() == null)
        .forEach(choice -> choice.options().forEach(option -> gather(option, schemas)));
  }

  private Part child(Part parent, String token, Place.Step step, Descent descent) {
    return new Part(
        Stream.concat(parent.path().stream(), Stream.of(token)).toList(),
        descent.from(parent.term()),
        value -> generator.with(parent.term(), step, value, any -> true).flatMap(parent.holding()));
  }
}
