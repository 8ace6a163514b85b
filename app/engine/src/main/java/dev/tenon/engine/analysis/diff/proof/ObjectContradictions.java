package dev.tenon.engine.analysis.diff.proof;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds contradictions in what is known of an object. */
final class ObjectContradictions {
  private ObjectContradictions() {}

  /** The checks that cost no more than the case's own facts come first. */
  static boolean in(ProofCase at) {
    Prover prover = at.prover();
    Set<String> absent =
        at.facts(ValueFact.Absent.class).map(ValueFact.Absent::name).collect(Collectors.toSet());
    // The two versions see different values there, so what one demands cannot clash with the other.
    absent.removeIf(at.goal()::overlooks);
    List<ValueFact.Part> parts = at.facts(ValueFact.Part.class).toList();
    if (absent.stream().anyMatch(name -> prover.requires(at.term(), name))
        || parts.stream().anyMatch(part -> isImpossible(part, absent, at))) {
      return true;
    }
    Set<String> present = new LinkedHashSet<>();
    prover
        .requiring
        .of(at.term())
        .forEach(atom -> present.addAll(atom.keywords().objects().required()));
    if (present.stream().anyMatch(name -> isImpossible(name, absent, at))) {
      return true;
    }
    for (ValueFact.Part part : parts) {
      if (part.position() instanceof PartPosition.Key key) {
        present.add(key.name());
      }
    }
    present.removeIf(at.goal()::overlooks);
    boolean oneMore =
        parts.stream()
            .anyMatch(
                part ->
                    part.position() instanceof PartPosition.OtherKey key
                        && key.excluded().containsAll(present));
    SizeRange size = at.size();
    return present.size() + (oneMore ? 1 : 0) > size.max()
        || (size.min() > present.size() && lacksRoom(size.min(), absent, at));
  }

  private static boolean lacksRoom(long needed, Set<String> absent, ProofCase at) {
    ValueFact.Part any =
        new ValueFact.Part(new PartPosition.OtherKey(Term.ANY, Set.of(), List.of()), Term.ANY);
    return isImpossible(any, absent, at)
        || limits(at).stream()
            .filter(keys -> keys.patterns().isEmpty())
            .anyMatch(
                keys ->
                    keys.names().stream().filter(name -> !isImpossible(name, absent, at)).count()
                        < needed);
  }

  private static boolean isImpossible(String name, Set<String> absent, ProofCase at) {
    return isImpossible(new ValueFact.Part(new PartPosition.Key(name), Term.ANY), absent, at);
  }

  private static boolean isImpossible(ValueFact.Part part, Set<String> absent, ProofCase at) {
    Prover prover = at.prover();
    prover.budget.spend(30);
    SourceSchemas scope = at.goal().scope();
    if (part.position() instanceof PartPosition.Key key) {
      if (at.goal().overlooks(key.name())) {
        return false;
      }
      if (absent.contains(key.name())
          || !prover.accepts(names(at), Trees.string(key.name()))
          || (scope != null && !scope.declares(key.name(), at))) {
        return true;
      }
    } else if (part.position() instanceof PartPosition.OtherKey key) {
      if (at.goal().overlooks(VERSION_MEMBER) && !key.excluded().contains(VERSION_MEMBER)) {
        return false;
      }
      if (limits(at).stream().anyMatch(keys -> isOutside(key, keys))
          || prover.hasNoText(key.text().and(names(at)), key.patterns())) {
        return true;
      }
    }
    return prover.isEmpty(at.goalOf(part));
  }

  private static boolean isOutside(PartPosition.OtherKey key, SourceSchemas.Keys keys) {
    return key.excluded().containsAll(keys.names())
        && keys.patterns().stream().allMatch(pattern -> key.knows(pattern, false));
  }

  /** The sets of keys within each of which the object has to stay. */
  static List<SourceSchemas.Keys> limits(ProofCase at) {
    List<SourceSchemas.Keys> limits = new ArrayList<>();
    at.rules(Keywords::objects)
        .filter(rules -> rules.additional() != null && rules.additional().isFalse())
        .forEach(
            rules ->
                limits.add(
                    new SourceSchemas.Keys(
                        rules.properties().keySet(),
                        rules.patterns().stream()
                            .map(Keywords.PatternProperty::pattern)
                            .toList())));
    List<JsonValue> listed = at.prover().typing.literals(names(at));
    if (listed != null) {
      Set<String> names = new LinkedHashSet<>();
      for (JsonValue value : listed) {
        if (value instanceof JsonString name) {
          names.add(name.getString());
        }
      }
      limits.add(new SourceSchemas.Keys(names, List.of()));
    }
    Optional.ofNullable(at.goal().scope()).flatMap(scope -> scope.keys(at)).ifPresent(limits::add);
    return limits;
  }

  private static Term names(ProofCase at) {
    return at.prover().naming.of(at.term()).stream()
        .map(atom -> Term.of(atom.keywords().objects().names()))
        .reduce(Term.ANY, Term::and);
  }
}
