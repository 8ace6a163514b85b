package dev.tenon.engine.versions.gate;

import dev.tenon.api.JsonValues;
import dev.tenon.engine.analysis.diff.proof.DeclaredPart;
import dev.tenon.engine.analysis.diff.proof.EquivalentSchemas;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.PathOutcome;
import dev.tenon.engine.versions.migrate.WrittenPath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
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
   * @param terms the old terms from the root down, with its own once it is entered
   * @param cases what the tags of the objects around it are taken to be
   */
  private record Member(
      List<String> path, List<String> shown, List<Term> terms, List<NewBranches.Case> cases) {
    Member entered(Term term) {
      return new Member(
          path, shown, Stream.concat(terms.stream(), Stream.of(term)).toList(), cases);
    }

    Member in(NewBranches.Case given) {
      return new Member(
          path, shown, terms, Stream.concat(cases.stream(), Stream.of(given)).toList());
    }

    boolean isNamed() {
      return !shown.isEmpty() && !shown.get(shown.size() - 1).equals(PathOutcome.EVERY);
    }

    Member child(String token, boolean isNamed) {
      return new Member(
          PathOutcome.child(path, token),
          PathOutcome.child(shown, isNamed ? token : PathOutcome.EVERY),
          terms,
          cases);
    }
  }

  private record Visit(Term old, Set<Schema> next) {}

  private final LoadedSchema source;
  private final Migration migration;
  private final Migration unconditional;
  private final EquivalentSchemas likeness;
  private final Budget budget;
  private final Generator generator;
  private final TypeInference typing;
  private final DeclaredPart declared;
  private final NewDeclarations declarations;
  private final Set<Visit> visited = new HashSet<>();
  private final NewBranches branches;
  private final List<PathOutcome> written = new ArrayList<>();
  private final Set<String> dropped = new LinkedHashSet<>();
  private final Set<List<String>> overwritten = new HashSet<>();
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
    this.unconditional = migration.unconditional();
    this.likeness = likeness;
    this.budget = budget;
    this.generator = new Generator(List.of(source), budget);
    this.typing = generator.typing();
    this.declared = new DeclaredPart(source, budget);
    this.declarations = new NewDeclarations(new DeclaredPart(target, budget));
    this.stepCount = migration.origins().size();
    this.branches = new NewBranches(migration, written, generator, budget);
  }

  /** Checks only where the steps write. */
  void runOnWrites() {
    migration.writes().forEach(this::check);
  }

  void run() {
    runOnWrites();
    unconditional.overwritten().forEach(overwritten::add);
    visit(
        new Member(List.of(), List.of(), List.of(), List.of()),
        Term.of(source.root()),
        declarations);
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
    written.add(pathOutcome);
    if (objection == null
        && pathOutcome.outcome().compareTo(PathOutcome.Outcome.UNKNOWN) < 0
        && !mayBeEmptied(pathOutcome)
        && !declarations.hasPlaceFor(pathOutcome.path())) {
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
    if ((pathOutcome.outcome() == PathOutcome.Outcome.UNKNOWN
            && unconditional.fateOf(member.path()).outcome() == PathOutcome.Outcome.DROPPED)
        || isOverwritten(member)) {
      dropped.add(PathOutcome.pointer(member.shown()));
    }
    if ((there.isEmpty()
            || (member.isNamed() && !next.names(pathOutcome.path(), isMoved(member, pathOutcome))))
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

  /** Whether the member gets a computed value, and no expression reads it by either name. */
  private boolean isOverwritten(Member member) {
    if (overwritten.isEmpty() || !member.isNamed()) {
      return false;
    }
    String name = member.path().get(member.path().size() - 1);
    budget.spend(10L * stepCount);
    return overwritten.contains(unconditional.fateOf(member.shown()).path())
        && migration.expressions().stream().noneMatch(each -> each.names().contains(name));
  }

  /** Whether a step takes the member itself elsewhere, and not just a container around it. */
  private boolean isMoved(Member member, PathOutcome pathOutcome) {
    int last = member.path().size() - 1;
    List<String> around = migration.fateOf(member.path().subList(0, last)).path();
    return !pathOutcome.path().equals(PathOutcome.child(around, member.path().get(last)));
  }

  /** Visits what one part of a term declares: all of it, or a branch. */
  private void enter(
      Member member, PathOutcome pathOutcome, Term term, Term focus, NewDeclarations wider) {
    budget.spend(20L + term.schemas().size());
    if (member.cases().stream().anyMatch(given -> branches.excludes(given, member.path(), term))) {
      return;
    }
    Member parent = member.entered(term);
    NewDeclarations next =
        branches.openTo(parent.terms(), !focus.equals(term), parent.path(), pathOutcome, wider);
    // A condition asks about a member, and does not declare it.
    List<Schema> asking =
        focus.schemas().stream()
            .filter(each -> each.holder().equals("if"))
            .flatMap(each -> each.conjuncts().stream())
            .toList();
    List<Schema> own = focus.schemas().stream().filter(each -> !asking.contains(each)).toList();
    if (typing.allowed(term).has(Kind.OBJECT)) {
      Set<String> named = new LinkedHashSet<>();
      own.forEach(schema -> named.addAll(schema.keywords().objects().properties().keySet()));
      List<NewBranches.Case> cases =
          branches.byTag(parent.terms(), parent.path(), pathOutcome, next);
      if (cases.isEmpty()) {
        named.forEach(key -> visitMember(parent, key, true, term, next));
        checkAdded(parent, pathOutcome, next);
      }
      for (NewBranches.Case each : cases) {
        named.forEach(key -> visitMember(parent.in(each), key, true, term, each.next()));
        checkAdded(parent, pathOutcome, each.next());
      }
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
          enter(member, pathOutcome, term.and(option), option, next);
        }
      }
    }
  }

  /** An {@code add} writes to the objects of every branch, so each must declare its member. */
  private void checkAdded(Member parent, PathOutcome pathOutcome, NewDeclarations next) {
    for (List<String> edit : pathOutcome.edits()) {
      budget.spend(5L * stepCount);
      PathOutcome added = migration.fateOf(PathOutcome.child(parent.path(), edit.get(0)));
      if (objection == null
          && added.outcome() == PathOutcome.Outcome.INTACT
          && !added.mentioned().isEmpty()
          && !next.names(added.path(), true)) {
        objection = misplaced("a step adds ", added.path());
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
                name
                    + " is no longer declared"
                    + (stepCount == 0 ? "" : ", and no step moves or removes it"),
                "add a \"move\" or \"remove\" step, or ")
            : misplaced("the steps take " + name + " to ", pathOutcome.path());
  }

  private Objection misplaced(String start, List<String> path) {
    if (declarations.names(path, false)) {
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
