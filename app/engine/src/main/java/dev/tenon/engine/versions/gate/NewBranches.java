package dev.tenon.engine.versions.gate;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.PathOutcome;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the branches of the new version that an old object can take once the steps have run. */
final class NewBranches {
  private final Migration migration;
  private final Generator generator;
  private final TypeInference typing;
  private final Budget budget;
  private final long followingCost;
  private final List<PathOutcome> written;
  private final Map<Term, Map<String, Map<String, JsonValue>>> tags = new HashMap<>();

  NewBranches(Migration migration, List<PathOutcome> written, Generator generator, Budget budget) {
    this.written = written;
    this.migration = migration;
    this.generator = generator;
    this.typing = generator.typing();
    this.budget = budget;
    this.followingCost = 5L * migration.origins().size();
  }

  /**
   * One way for a tag of the new branches to get its value.
   *
   * @param old what the old version holds at the source; null if nothing
   */
  record Tag(List<String> source, @Nullable JsonValue old, JsonValue value) {}

  /** The new version as it is for the objects whose tag comes about in one of these ways. */
  record Case(NewDeclarations next, List<Tag> tags) {}

  /**
   * Leaves out the new branches that no object at this old path can take.
   *
   * @param terms the old terms from the root down to the object
   */
  NewDeclarations openTo(
      List<Term> terms,
      boolean isBranch,
      List<String> path,
      PathOutcome fate,
      NewDeclarations next) {
    if (!hasBranches(fate, next)) {
      return next;
    }
    Map<String, Set<String>> after = new HashMap<>();
    newTags(terms, path, fate, next).forEach((name, ways) -> after.put(name, keys(ways)));
    Term old = terms.get(path.size());
    Set<String> possible = isBranch ? named(old.schemas().stream()) : namedAnywhere(old);
    possible.add(VERSION_MEMBER);
    fate.edits().forEach(edit -> possible.add(edit.get(0)));
    Set<Schema> rivals = rivals(after, possible::containsAll, fate, next);
    return rivals.isEmpty() ? next : next.narrowed(fate.path(), rivals);
  }

  /** The new version as it is for each value of a tag that its branches go by. */
  List<Case> byTag(List<Term> terms, List<String> path, PathOutcome fate, NewDeclarations next) {
    List<Case> cases = new ArrayList<>();
    newTags(terms, path, fate, next)
        .forEach(
            (name, ways) -> {
              Map<Set<Schema>, List<Tag>> found = new LinkedHashMap<>();
              // One value has narrowed the branches already.
              for (Tag tag : ways.size() > 1 ? ways : List.<Tag>of()) {
                Set<Schema> rivals =
                    rivals(Map.of(name, keys(List.of(tag))), any -> true, fate, next);
                found.computeIfAbsent(rivals, key -> new ArrayList<>()).add(tag);
              }
              found.forEach(
                  (rivals, own) -> cases.add(new Case(next.narrowed(fate.path(), rivals), own)));
            });
    return cases;
  }

  /** Whether the object that a case takes its tag from cannot be of this old term. */
  boolean excludes(Case given, List<String> path, Term old) {
    for (Tag tag : given.tags()) {
      if (tag.source().size() != path.size() + 1 || !PathOutcome.startsWith(tag.source(), path)) {
        return false;
      }
      String name = tag.source().get(path.size());
      JsonValue held = tag.old();
      if (!(held == null
          ? requires(old, name)
          : hasOtherTag(old, Map.of(name, Set.of(Trees.key(held)))))) {
        return false;
      }
    }
    return true;
  }

  /** The tags of the new branches whose values are known. */
  private Map<String, List<Tag>> newTags(
      List<Term> terms, List<String> path, PathOutcome fate, NewDeclarations next) {
    Map<String, List<Tag>> found = new TreeMap<>();
    if (hasBranches(fate, next)) {
      Set<String> names = new HashSet<>(tags(terms.get(path.size())).keySet());
      fate.edits().forEach(edit -> names.add(edit.get(0)));
      next.at(fate.path()).orElse(Set.of()).stream()
          .map(schema -> schema.keywords().logic())
          .flatMap(
              logic ->
                  Stream.concat(
                      Stream.concat(logic.anyOf().stream(), logic.oneOf().stream()),
                      Stream.ofNullable(logic.then() == null ? null : logic.condition())))
          .flatMap(branch -> tags(Term.of(branch)).keySet().stream())
          .filter(names::remove)
          .forEach(
              name -> found.put(name, waysTo(PathOutcome.child(fate.path(), name), terms, path)));
      found.values().removeIf(List::isEmpty);
    }
    return found;
  }

  /** Where the values at a new path come from; empty if any of them is not known. */
  private List<Tag> waysTo(List<String> target, List<Term> terms, List<String> path) {
    budget.spend(3 * followingCost);
    JsonValue added = addedAt(target);
    List<Tag> ways = new ArrayList<>();
    List<String> lacking = List.of();
    boolean mayLack = true;
    // A move that finds nothing leaves what the object has under the new name.
    List<String> own = PathOutcome.child(path, target.get(target.size() - 1));
    for (List<String> source : new LinkedHashSet<>(List.of(own, migration.sourceOf(target)))) {
      PathOutcome moved = migration.fateOf(source);
      if (moved.outcome() == PathOutcome.Outcome.DROPPED || !moved.path().equals(target)) {
        continue;
      }
      OldValues old = source.isEmpty() ? null : oldValues(source, terms, path);
      if (old == null || moved.outcome() == PathOutcome.Outcome.UNKNOWN) {
        return List.of();
      }
      lacking = source;
      mayLack &= !old.isRequired();
      for (JsonValue value : old.listed()) {
        budget.spend(followingCost);
        PathOutcome after = migration.fateOf(source, value);
        JsonValue result = after.outcome() == PathOutcome.Outcome.DROPPED ? added : after.value();
        if (result != null) {
          ways.add(new Tag(source, value, result));
        } else if (after.outcome() != PathOutcome.Outcome.DROPPED) {
          return List.of();
        }
      }
    }
    if (mayLack && added != null) {
      ways.add(new Tag(lacking, null, added));
    }
    return ways;
  }

  /** What the steps leave at a new path if no old value gets there. The first to write decides. */
  private @Nullable JsonValue addedAt(List<String> target) {
    budget.spend(written.size());
    return written.stream()
        .filter(write -> write.path().size() == target.size() && write.value() != null)
        .filter(
            write ->
                IntStream.range(0, target.size())
                    .allMatch(
                        at ->
                            write.path().get(at).equals(PathOutcome.EVERY)
                                || write.path().get(at).equals(target.get(at))))
        .findFirst()
        .map(PathOutcome::value)
        .orElse(null);
  }

  private record OldValues(List<JsonValue> listed, boolean isRequired) {}

  /** What an old path holds, given the terms along another. Null if its values are not listed. */
  private @Nullable OldValues oldValues(List<String> source, List<Term> terms, List<String> path) {
    int shared = 0;
    while (shared < Math.min(path.size(), source.size() - 1)
        && path.get(shared).equals(source.get(shared))) {
      shared++;
    }
    Term holder = terms.get(shared);
    boolean isRequired = true;
    for (int depth = shared; ; depth++) {
      String name = source.get(depth);
      // The audit takes the branches of the objects on its own path one by one.
      Term member =
          ChildTerms.toMember(name, true, typing, budget)
              .from(holder, depth == shared ? List.of() : Choice.in(holder));
      isRequired &= requires(holder, name);
      boolean isLast = depth == source.size() - 1;
      List<JsonValue> listed = isLast ? listed(member) : null;
      if (listed != null) {
        Term object = holder;
        return new OldValues(
            listed.stream().filter(value -> mayHold(object, name, value)).toList(), isRequired);
      }
      if (isLast || member.isAny()) {
        return namedAnywhere(holder).contains(name) ? null : new OldValues(List.of(), false);
      }
      holder = member;
    }
  }

  private static boolean requires(Term term, String name) {
    return term.objectRules().anyMatch(rules -> rules.required().contains(name));
  }

  private static Set<String> keys(List<Tag> ways) {
    return ways.stream().map(tag -> Trees.key(tag.value())).collect(Collectors.toSet());
  }

  private Set<String> namedAnywhere(Term term) {
    return named(term.atoms().stream().flatMap(atom -> atom.inPlaceClosure().stream()));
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

  private boolean mayHold(Term old, String name, JsonValue value) {
    return old.barred().isEmpty()
        || generator.with(old, new Place.Step.Member(name, true), value, any -> true).isPresent();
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
    for (Choice choice : Choice.in(member)) {
      if (listed == null && choice.isUnion()) {
        listed = listedInEach(choice.options());
      }
    }
    return listed == null && typing.allowed(member).kinds().equals(List.of(Kind.BOOLEAN))
        ? List.of(JsonValue.TRUE, JsonValue.FALSE)
        : listed;
  }

  private @Nullable List<JsonValue> listedInEach(List<Term> options) {
    List<JsonValue> all = new ArrayList<>();
    for (Term option : options) {
      List<JsonValue> listed = listed(option);
      if (listed == null) {
        return null;
      }
      budget.spend(5L + listed.size());
      all.addAll(listed);
    }
    return all;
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
