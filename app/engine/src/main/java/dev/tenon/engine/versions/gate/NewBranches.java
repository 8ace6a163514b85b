package dev.tenon.engine.versions.gate;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.PathOutcome;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the branches of the new version that an old object can take once the steps have run. */
final class NewBranches {
  private final Migration migration;
  private final Generator generator;
  private final TypeInference typing;
  private final Budget budget;
  private final long followingCost;
  private final Map<Term, Map<String, Map<String, JsonValue>>> tags = new HashMap<>();

  NewBranches(Migration migration, Generator generator, Budget budget) {
    this.migration = migration;
    this.generator = generator;
    this.typing = generator.typing();
    this.budget = budget;
    this.followingCost = 5L * migration.origins().size();
  }

  /** Leaves out the new branches that no object of an old term, at this old path, can take. */
  NewDeclarations openTo(
      Term old, boolean isBranch, List<String> path, PathOutcome fate, NewDeclarations next) {
    if (!hasBranches(fate, next)) {
      return next;
    }
    Set<String> anywhere =
        named(old.atoms().stream().flatMap(atom -> atom.inPlaceClosure().stream()));
    Map<String, Set<String>> after = new HashMap<>();
    for (List<String> edit : fate.edits()) {
      if (!anywhere.contains(edit.get(0))) {
        budget.spend(followingCost);
        putTag(List.of(migration.fateOf(PathOutcome.child(path, edit.get(0)))), fate, after);
      }
    }
    tags(old)
        .forEach((name, values) -> putTag(outcomes(old, path, name, values.values()), fate, after));
    Set<String> possible = isBranch ? named(old.schemas().stream()) : anywhere;
    possible.add(VERSION_MEMBER);
    fate.edits().forEach(edit -> possible.add(edit.get(0)));
    Set<Schema> rivals = rivals(after, possible::containsAll, fate, next);
    return rivals.isEmpty() ? next : next.narrowed(fate.path(), rivals);
  }

  /** The new version as it is for each value of an old member that its branches go by. */
  List<NewDeclarations> byTag(Term old, List<String> path, PathOutcome fate, NewDeclarations next) {
    if (!hasBranches(fate, next)) {
      return List.of();
    }
    Set<Set<Schema>> found = new LinkedHashSet<>();
    tags(old)
        .forEach(
            (name, values) -> {
              List<PathOutcome> all = outcomes(old, path, name, values.values());
              // One value has narrowed the branches already.
              if (all.size() > 1 && goBy(tagAfter(all, fate).keySet(), fate, next)) {
                List<JsonValue> held =
                    values.values().stream().filter(value -> mayHold(old, name, value)).toList();
                for (PathOutcome each : outcomes(old, path, name, held)) {
                  found.add(rivals(tagAfter(List.of(each), fate), any -> true, fate, next));
                }
              }
            });
    return found.stream().map(rivals -> next.narrowed(fate.path(), rivals)).toList();
  }

  private Set<String> named(Stream<Schema> schemas) {
    Set<String> named = new HashSet<>();
    schemas.forEach(
        schema -> {
          budget.spend(1);
          schema.keywords().objects().forEachNamed(named::add);
        });
    return named;
  }

  private boolean hasBranches(PathOutcome fate, NewDeclarations next) {
    return fate.outcome().compareTo(PathOutcome.Outcome.EDITED_INSIDE) <= 0
        && next.at(fate.path()).orElse(Set.of()).stream()
            .map(schema -> schema.keywords().logic())
            .anyMatch(
                logic ->
                    !logic.anyOf().isEmpty() || !logic.oneOf().isEmpty() || logic.then() != null);
  }

  /** Whether a new branch asks about one of these members: it is a rival of a tag with no value. */
  private boolean goBy(Set<String> names, PathOutcome fate, NewDeclarations next) {
    return names.stream()
        .anyMatch(name -> !rivals(Map.of(name, Set.of()), any -> true, fate, next).isEmpty());
  }

  private boolean mayHold(Term old, String name, JsonValue value) {
    return old.barred().isEmpty()
        || generator.with(old, new Place.Step.Member(name, true), value, any -> true).isPresent();
  }

  /** What becomes of each value of a tag, and of its absence if a step then adds it. */
  private List<PathOutcome> outcomes(
      Term old, List<String> path, String name, Collection<JsonValue> values) {
    budget.spend(followingCost * (values.size() + 1));
    List<String> at = PathOutcome.child(path, name);
    boolean isRequired =
        old.atoms().stream().anyMatch(atom -> atom.keywords().objects().required().contains(name));
    return Stream.concat(
            values.stream().map(value -> migration.fateOf(at, value)),
            Stream.of(migration.fateOf(at)).filter(added -> !isRequired && added.value() != null))
        .toList();
  }

  /** A tag's name and the keys of its values after the steps; nothing if either is not known. */
  private static Map<String, Set<String>> tagAfter(List<PathOutcome> values, PathOutcome fate) {
    Map<String, Set<String>> after = new HashMap<>();
    putTag(values, fate, after);
    return after;
  }

  private static void putTag(
      List<PathOutcome> values, PathOutcome object, Map<String, Set<String>> after) {
    if (!values.isEmpty() && values.stream().allMatch(each -> each.value() != null)) {
      List<String> path = values.get(0).path();
      if (path.size() == object.path().size() + 1 && PathOutcome.startsWith(path, object.path())) {
        after.put(
            path.get(path.size() - 1),
            values.stream()
                .flatMap(each -> Stream.ofNullable(each.value()))
                .map(Trees::key)
                .collect(Collectors.toSet()));
      }
    }
  }

  /** The new branches that ask for other tags, or require members which an object cannot have. */
  private Set<Schema> rivals(
      Map<String, Set<String>> own,
      Predicate<List<String>> mayHave,
      PathOutcome fate,
      NewDeclarations next) {
    Set<Schema> rivals = new HashSet<>();
    for (Schema schema : next.at(fate.path()).orElse(Set.of())) {
      budget.spend(20);
      Keywords.Logic logic = schema.keywords().logic();
      Stream.concat(logic.anyOf().stream(), logic.oneOf().stream())
          .filter(
              branch ->
                  hasOtherTag(Term.of(branch), own)
                      || !mayHave.test(branch.keywords().objects().required()))
          .forEach(rivals::add);
      if (logic.then() != null && hasOtherTag(Term.of(logic.condition()), own)) {
        rivals.add(logic.then());
      }
    }
    return rivals;
  }

  private boolean hasOtherTag(Term branch, Map<String, Set<String>> own) {
    return tags(branch).entrySet().stream()
        .anyMatch(
            tag -> {
              Set<String> values = own.get(tag.getKey());
              return values != null && Collections.disjoint(tag.getValue().keySet(), values);
            });
  }

  private @Nullable List<JsonValue> listed(Term member) {
    List<JsonValue> listed = typing.literals(member);
    return listed == null && typing.allowed(member).kinds().equals(List.of(Kind.BOOLEAN))
        ? List.of(JsonValue.TRUE, JsonValue.FALSE)
        : listed;
  }

  /** The values that a term lists for its members, each by its key. */
  private Map<String, Map<String, JsonValue>> tags(Term term) {
    budget.spend(20);
    return tags.computeIfAbsent(
        term,
        key -> {
          Map<String, Map<String, JsonValue>> found = new HashMap<>();
          for (Schema atom : term.atoms()) {
            for (String name : atom.keywords().objects().properties().keySet()) {
              List<JsonValue> listed =
                  listed(ChildTerms.toMember(name, true, typing, budget).from(term, List.of()));
              if (listed != null && !name.equals(VERSION_MEMBER)) {
                found.put(
                    name,
                    listed.stream()
                        .collect(Collectors.toMap(Trees::key, value -> value, (one, same) -> one)));
              }
            }
          }
          return found;
        });
  }
}
