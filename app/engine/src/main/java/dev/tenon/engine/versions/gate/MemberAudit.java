package dev.tenon.engine.versions.gate;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.PathOutcome;
import dev.tenon.engine.versions.migrate.WrittenPath;
import jakarta.json.JsonValue;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows every member that the old version declares or a step writes, and finds those that are
 * dropped or end up undeclared. An open object accepts such a member, but nothing reads it again.
 */
final class MemberAudit {
  /**
   * A place in the old version.
   *
   * @param shown its path, with {@link PathOutcome#EVERY} for keys and indexes that only stand for
   *     others
   */
  private record Member(List<String> path, List<String> shown) {
    Member child(String token, boolean isNamed) {
      return new Member(
          PathOutcome.child(path, token),
          PathOutcome.child(shown, isNamed ? token : PathOutcome.EVERY));
    }
  }

  private record Visit(Term old, Set<Schema> next) {}

  private final LoadedSchema source;
  private final Migration migration;
  private final EquivalentSchemas likeness;
  private final Budget budget;
  private final Generator generator;
  private final TypeInference typing;
  private final DeclaredPart declared;
  private final NewDeclarations declarations;
  private final Set<Visit> visited = new HashSet<>();
  private final Map<Term, Map<String, Set<String>>> tags = new HashMap<>();
  private final Set<String> dropped = new LinkedHashSet<>();
  private final int stepCount;
  private @Nullable Objection objection;

  MemberAudit(
      LoadedSchema source,
      LoadedSchema target,
      Migration migration,
      EquivalentSchemas likeness,
      Budget budget) {
    this.source = source;
    this.migration = migration;
    this.likeness = likeness;
    this.budget = budget;
    this.generator = new Generator(List.of(source), budget);
    this.typing = generator.typing();
    this.declared = new DeclaredPart(source, budget);
    this.declarations = new NewDeclarations(new DeclaredPart(target, budget));
    this.stepCount = migration.origins().size();
  }

  void run() {
    migration.writes().forEach(this::check);
    visit(new Member(List.of(), List.of()), Term.of(source.root()), declarations);
  }

  /** The pointers, in the old version, of the members that the steps drop. */
  List<String> dropped() {
    return List.copyOf(dropped);
  }

  /** About the first member that ends up undeclared. */
  @Nullable Objection objection() {
    return objection;
  }

  private void check(WrittenPath write) {
    budget.spend(20L + 5L * stepCount);
    PathOutcome pathOutcome = write.pathOutcome();
    if (objection == null
        && pathOutcome.outcome().compareTo(PathOutcome.Outcome.UNKNOWN) < 0
        && !mayBeEmptied(pathOutcome)
        && declarations.at(pathOutcome.path()).isEmpty()) {
      objection = misplaced("the step " + write.origin() + " writes to ", pathOutcome.path());
    }
  }

  private void visit(Member member, Term term, NewDeclarations next) {
    budget.spend(20L + 5L * stepCount + member.path().size());
    if (member.path().equals(VersionMemberCheck.PATH) || typing.allowed(term).isEmpty()) {
      return;
    }
    PathOutcome pathOutcome = migration.fateOf(member.path());
    Optional<Set<Schema>> there = next.at(pathOutcome.path());
    // Tenon overwrites whatever a step puts in the place of the version's number.
    if (pathOutcome.outcome() == PathOutcome.Outcome.DROPPED
        || (pathOutcome.path().equals(VersionMemberCheck.PATH) && there.isPresent())) {
      dropped.add(PathOutcome.pointer(member.shown()));
      return;
    }
    if (there.isEmpty()
        && pathOutcome.outcome() != PathOutcome.Outcome.UNKNOWN
        && !isEmptied(term, pathOutcome)) {
      reportUndeclared(member, pathOutcome);
    }
    boolean leadsOn =
        pathOutcome.outcome() == PathOutcome.Outcome.INTACT
            ? there.isPresent()
                && !isAmong(term, there.get())
                && visited.add(new Visit(term, there.get()))
            : pathOutcome.outcome() == PathOutcome.Outcome.UNPACKED
                || !pathOutcome.edits().isEmpty();
    if (leadsOn) {
      enter(member, pathOutcome, term, term, next);
    }
  }

  /** Visits what one part of a term declares: all of it, or a branch. */
  private void enter(
      Member parent, PathOutcome pathOutcome, Term term, Term focus, NewDeclarations next) {
    budget.spend(20L + term.schemas().size());
    // A condition asks about a member, and does not declare it.
    List<Schema> own =
        focus.schemas().stream().filter(each -> !each.holder().equals("if")).toList();
    if (typing.allowed(term).has(Kind.OBJECT)) {
      Set<String> named = new LinkedHashSet<>();
      own.forEach(schema -> named.addAll(schema.keywords().objects().properties().keySet()));
      named.forEach(key -> visitMember(parent, key, true, term, next));
      // A step may name one entry of a map.
      pathOutcome.edits().stream()
          .map(edit -> edit.get(0))
          .filter(key -> !key.equals(PathOutcome.EVERY) && !named.contains(key))
          .filter(key -> declared.describes(Set.copyOf(own), key) && isDropped(parent, key))
          .forEach(key -> visitMember(parent, key, true, term, next));
      SampleKeys.of(own, generator, budget).stream()
          .filter(key -> !named.contains(key))
          .forEach(key -> visitMember(parent, key, false, term, next));
    }
    if (own.stream().anyMatch(schema -> TypeInference.speaksOf(schema, Kind.ARRAY))) {
      int prefix = OldPlaces.prefix(own);
      for (int index = 0; index <= prefix; index++) {
        Term item = ChildTerms.toItem(index, false, typing, budget).from(term, List.of());
        visit(parent.child(Integer.toString(index), index < prefix), item, next);
      }
    }
    Set<Schema> there = next.at(pathOutcome.path()).orElse(Set.of());
    for (Choice choice : Choice.in(focus)) {
      for (Term option : choice.options()) {
        // The same "then" may stand under another condition, so a conditional is compared whole.
        Term whole = choice.isUnion() || choice.owner() == null ? option : Term.of(choice.owner());
        if (!option.atoms().isEmpty()
            && !(pathOutcome.outcome() == PathOutcome.Outcome.INTACT && isAmong(whole, there))) {
          Term taken = term.and(option);
          enter(parent, pathOutcome, taken, option, withoutRivals(taken, pathOutcome, there, next));
        }
      }
    }
  }

  private boolean isDropped(Member parent, String key) {
    budget.spend(5L * stepCount);
    return migration.fateOf(PathOutcome.child(parent.path(), key)).outcome()
        == PathOutcome.Outcome.DROPPED;
  }

  private void visitMember(
      Member parent, String key, boolean named, Term term, NewDeclarations next) {
    Term member = ChildTerms.toMember(key, false, typing, budget).from(term, List.of());
    visit(parent.child(key, named), member, next);
  }

  /** Leaves out the new branches that an object of this old branch cannot take. */
  private NewDeclarations withoutRivals(
      Term taken, PathOutcome pathOutcome, Set<Schema> there, NewDeclarations next) {
    if (there.isEmpty() || pathOutcome.outcome().compareTo(PathOutcome.Outcome.EDITED_INSIDE) > 0) {
      return next;
    }
    EditTree edits = new EditTree(pathOutcome.edits(), budget);
    Set<String> named = new HashSet<>(edits.members());
    named.add(VERSION_MEMBER);
    taken.schemas().forEach(schema -> schema.keywords().objects().forEachNamed(named::add));
    Set<Schema> rivals = new HashSet<>();
    for (Schema schema : there) {
      budget.spend(20);
      Keywords.Logic logic = schema.keywords().logic();
      Stream.concat(logic.anyOf().stream(), logic.oneOf().stream())
          .filter(
              branch ->
                  hasOtherTag(Term.of(branch), taken, edits)
                      || !named.containsAll(branch.keywords().objects().required()))
          .forEach(rivals::add);
      if (logic.then() != null && hasOtherTag(Term.of(logic.condition()), taken, edits)) {
        rivals.add(logic.then());
      }
    }
    Set<Schema> kept = new LinkedHashSet<>(there);
    rivals.forEach(rival -> rival.inPlaceClosure().forEach(kept::remove));
    // A definition that a rival shares with others stays.
    List.copyOf(kept).forEach(schema -> addReached(schema, rivals, kept));
    return next.narrowed(pathOutcome.path(), kept);
  }

  private static void addReached(Schema schema, Set<Schema> rivals, Set<Schema> kept) {
    for (Schema inner : schema.keywords().inPlace()) {
      if (!rivals.contains(inner) && kept.add(inner)) {
        addReached(inner, rivals, kept);
      }
    }
  }

  private boolean hasOtherTag(Term branch, Term taken, EditTree edits) {
    Map<String, Set<String>> own = tags(taken);
    return !edits.enterAll()
        && tags(branch).entrySet().stream()
            .filter(tag -> own.containsKey(tag.getKey()) && !edits.members().contains(tag.getKey()))
            .anyMatch(
                tag ->
                    Collections.disjoint(tag.getValue(), own.getOrDefault(tag.getKey(), Set.of())));
  }

  /** The values that a term lists for its members. */
  private Map<String, Set<String>> tags(Term term) {
    budget.spend(20);
    return tags.computeIfAbsent(
        term,
        key -> {
          Map<String, Set<String>> found = new HashMap<>();
          for (Schema atom : term.atoms()) {
            for (String name : atom.keywords().objects().properties().keySet()) {
              List<JsonValue> listed =
                  typing.literals(
                      ChildTerms.toMember(name, true, typing, budget).from(term, List.of()));
              if (listed != null && !name.equals(VERSION_MEMBER)) {
                found.put(name, listed.stream().map(Trees::key).collect(Collectors.toSet()));
              }
            }
          }
          return found;
        });
  }

  /** Whether the new version says all that a term does in the same way. */
  private boolean isAmong(Term term, Set<Schema> there) {
    budget.spend(there.size());
    Set<Integer> classes = there.stream().map(likeness::of).collect(Collectors.toSet());
    return term.atoms().stream().map(likeness::of).allMatch(classes::contains);
  }

  /** Whether it is left to a container's members to say if anything stays behind. */
  private static boolean isEmptied(Term term, PathOutcome pathOutcome) {
    return pathOutcome.outcome() == PathOutcome.Outcome.UNPACKED
        || (mayBeEmptied(pathOutcome)
            && term.atoms().stream()
                .flatMap(atom -> atom.inPlaceClosure().stream())
                .anyMatch(schema -> !schema.keywords().objects().properties().isEmpty()));
  }

  private static boolean mayBeEmptied(PathOutcome pathOutcome) {
    return pathOutcome.edits().stream().anyMatch(edit -> !edit.get(0).equals(PathOutcome.EVERY));
  }

  private void reportUndeclared(Member member, PathOutcome pathOutcome) {
    if (objection != null) {
      return;
    }
    String name = JsonValues.quote(PathOutcome.pointer(member.shown()));
    objection =
        pathOutcome.path().equals(member.path())
            ? new Objection(
                name + " is no longer declared, and no step moves or removes it",
                "add a \"move\" or \"remove\" step, or ")
            : misplaced("the steps take " + name + " to ", pathOutcome.path());
  }

  private Objection misplaced(String start, List<String> path) {
    if (declarations.at(path).isPresent()) {
      return new Objection(
          start
              + JsonValues.quote(PathOutcome.pointer(path))
              + ", which its branch does not declare",
          "declare it there, or ");
    }
    String guess =
        declarations
            .nearestTo(path)
            .map(name -> " (did you mean " + JsonValues.quote(name) + "?)")
            .orElse("");
    return new Objection(
        start
            + JsonValues.quote(PathOutcome.pointer(path))
            + ", which this version does not declare"
            + guess,
        "declare it, correct the steps, or ");
  }
}
