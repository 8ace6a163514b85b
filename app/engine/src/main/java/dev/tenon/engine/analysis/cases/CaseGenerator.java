package dev.tenon.engine.analysis.cases;

import dev.tenon.api.Cases;
import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.limits.StackGuard;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Walks a schema breadth first, and gathers the cases of each place in its instances. Every case
 * repeats the required members and is checked against every branch, so hundreds of those cost their
 * square.
 */
public final class CaseGenerator {
  /** A definition that is used again, or recurs, is entered at this many places. */
  private static final int MAX_VISITS = 4;

  private static final int MAX_DEPTH = 64;

  final Generator generator;
  final TypeInference typing;
  final CaseCollector collector;
  final Budget budget;

  /** Tells the members, items and branches that are of no interest. */
  final Predicate<Term> skips;

  private final int version;
  private final Deque<Runnable> agenda = new ArrayDeque<>();

  /** What matters less, should a limit cut the walk short. */
  private final Deque<Runnable> afterwards = new ArrayDeque<>();

  private final Map<Term, Integer> visits = new HashMap<>();
  private boolean cutShort;

  private CaseGenerator(LoadedSchema schema, int version, Predicate<Term> skips, Budget budget) {
    this.skips = skips;
    Term root = Term.of(schema.root());
    this.generator = new Generator(List.of(schema), budget);
    this.typing = generator.typing();
    this.collector =
        new CaseCollector(
            schema.evaluator(), generator, CaseVersions.stamp(root, version, generator), budget);

    this.budget = budget;
    this.version = version;
    agenda.add(() -> visit(CaseLocation.root(root)));
    // Without one valid instance to vary, next to nothing has been tried.
    cutShort = generator.example(root).isEmpty() && !typing.allowed(root).isEmpty();
  }

  /** The valid and invalid cases of the schema of a contract with this version. */
  public static Cases cases(LoadedSchema schema, int version, Budget budget) {
    return cases(schema, version, term -> false, budget);
  }

  /** As above, without the members, items and branches whose terms are to be skipped. */
  public static Cases cases(
      LoadedSchema schema, int version, Predicate<Term> skips, Budget budget) {
    return StackGuard.guarded(() -> new CaseGenerator(schema, version, skips, budget).run());
  }

  private Cases run() {
    try {
      while (!collector.isFull() && !(agenda.isEmpty() && afterwards.isEmpty())) {
        (agenda.isEmpty() ? afterwards : agenda).remove().run();
      }
    } catch (TenonException e) {
      // Each case stands by itself, so those confirmed before the work ran out are still good.
      if (e.problem().code() != Code.LIMIT_EXCEEDED || collector.cases(true).cases().isEmpty()) {
        throw e;
      }
      cutShort = true;
    }
    return collector.cases(cutShort);
  }

  void next(Runnable task) {
    agenda.add(task);
  }

  /** Gathers the cases of a member, an item or the root. */
  void visit(CaseLocation here) {
    if (here.depth() > 0 && skips.test(here.term())) {
      return;
    }
    new ValueCases(this, here).types();
    CaseVersions.probe(here, version, generator, collector);
    explore(here, here.term());
  }

  /** Gathers the cases that one part of a location's term gives rise to: all of it, or a branch. */
  void explore(CaseLocation here, Term focus) {
    ValueCases values = new ValueCases(this, here);
    values.barred(focus);
    if (typing.literals(here.term()) != null) {
      values.literals();
      return;
    }
    List<Kind> kinds =
        typing.allowed(here.term()).kinds().stream()
            .filter(
                kind ->
                    focus.atoms().stream().anyMatch(atom -> TypeInference.speaksOf(atom, kind))
                        || (Choice.in(focus).isEmpty()
                            && typing.meant(here.term()).has(kind)
                            && !focus.isAny()))
            .toList();
    for (Kind kind : kinds) {
      switch (kind) {
        case NUMBER -> values.numbers();
        case STRING -> values.strings();
        case BOOLEAN -> values.booleans();
        case OBJECT, ARRAY, NULL -> {}
      }
    }
    List<Choice> choices = Choice.in(focus).stream().filter(choice -> !isSkipped(choice)).toList();
    List<Kind> containers = kinds.stream().filter(Kind::isContainer).toList();
    Runnable inside =
        () -> {
          if (containers.contains(Kind.OBJECT)) {
            new ObjectCases(this, here, focus).gather();
          }
          if (containers.contains(Kind.ARRAY)) {
            new ArrayCases(this, here, focus).gather();
          }
          choices.forEach(choice -> next(() -> new BranchCases(this, here, choice).gather()));
        };
    if (here.depth() == MAX_DEPTH) {
      cutShort |= !containers.isEmpty() || !choices.isEmpty();
      return;
    }
    int visit = visits.merge(focus, 1, Integer::sum);
    boolean leadsDown = focus.atoms().stream().anyMatch(atom -> !atom.keywords().below().isEmpty());
    if (visit == 1) {
      next(inside);
    } else if (visit <= MAX_VISITS || (!leadsDown && choices.isEmpty()) || isScalar(here)) {
      afterwards.add(inside);
    }
  }

  private boolean isSkipped(Choice choice) {
    return choice.options().stream().anyMatch(skips)
        && choice.options().stream().allMatch(skips.or(Term::isAny));
  }

  private boolean isScalar(CaseLocation here) {
    return typing.allowed(here.term()).kinds().stream().noneMatch(Kind::isContainer);
  }
}
