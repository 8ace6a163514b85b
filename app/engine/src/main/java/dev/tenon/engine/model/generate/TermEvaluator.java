package dev.tenon.engine.model.generate;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Code;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.evaluate.Evaluator;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Judges values by terms whose schemas may come from several graphs. */
final class TermEvaluator {
  /** Up to this many atoms or options are tried one by one. */
  private static final int FEW = 8;

  /** The bytes that one generator may keep. The work limit alone allows a review far more. */
  private static final long MAX_KEPT_BYTES = 64 << 20;

  final Budget budget;
  final TypeInference typing;
  private final Map<Schema, Evaluator> evaluators = new HashMap<>();
  private final Map<Term, List<Choice>> choices = new HashMap<>();
  private final Map<Term, List<Choice>> open = new HashMap<>();
  private final Map<Term, ObjectConstraints> summaries = new HashMap<>();

  /** The options of each wide union that has been met, by their first atoms. */
  private final IdentityHashMap<List<Term>, Map<Optional<Schema>, List<Term>>> wideUnions =
      new IdentityHashMap<>();

  private long bytesLeft = MAX_KEPT_BYTES;

  TermEvaluator(List<LoadedSchema> sources, Budget budget) {
    this.budget = budget;
    this.typing = new TypeInference(budget);
    for (LoadedSchema source : sources) {
      budget.spend(source.graph().schemas().size());
      source.graph().schemas().forEach(schema -> evaluators.put(schema, source.evaluator()));
    }
  }

  void keep(long bytes) {
    bytesLeft -= bytes;
    if (bytesLeft < 0) {
      throw new TenonException(
          Code.LIMIT_EXCEEDED,
          "the generated values need more than the limit of " + (MAX_KEPT_BYTES >> 20) + " MiB");
    }
  }

  ObjectConstraints summary(Term term) {
    ObjectConstraints summary = summaries.get(term);
    if (summary == null) {
      summary = ObjectConstraints.of(term);
      long entries = summary.required().size() + 2L * summary.dependents().size();
      budget.spend(5 * entries);
      keep(200 + 50 * entries + 4L * summary.general().size());
      summaries.put(term, summary);
    }
    return summary;
  }

  boolean accepts(Schema schema, JsonValue value) {
    budget.spend(8);
    return requireNonNull(evaluators.get(schema), "a schema of an unknown graph")
        .accepts(schema, value, budget);
  }

  boolean holds(Term term, JsonValue value) {
    return concerned(term, value).stream().allMatch(atom -> accepts(atom, value))
        && term.barred().stream().noneMatch(barred -> accepts(barred, value))
        && choices(term).stream()
            .allMatch(choice -> choice.owner() != null || holds(choice, value));
  }

  /** The atoms that the value could fail. */
  private Collection<Schema> concerned(Term term, JsonValue value) {
    if (term.atoms().size() <= FEW || !(value instanceof JsonObject object)) {
      return term.atoms();
    }
    Set<Schema> concerned = new LinkedHashSet<>(summary(term).general());
    for (String key : object.keySet()) {
      Collection<Schema> about = term.atomsAbout(key, budget);
      budget.spend(5L + about.size());
      concerned.addAll(about);
      if (concerned.size() == term.atoms().size()) {
        break;
      }
    }
    return concerned;
  }

  boolean holds(Choice choice, JsonValue value) {
    return choice.options().stream().anyMatch(option -> holds(option, value));
  }

  List<Choice> choices(Term term) {
    List<Choice> found = choices.get(term);
    if (found == null) {
      found = Choice.in(term);
      long parts = term.atoms().size();
      for (Choice choice : found) {
        parts += wideUnions.containsKey(choice.options()) ? 1 : choice.options().size();
      }
      budget.spend(60 * parts);
      keep(300 + 60 * (parts + term.barred().size()));
      choices.put(term, found);
    }
    return found;
  }

  /** The unions and conditionals of which the term has not yet taken an option. */
  List<Choice> open(Term term) {
    return open.computeIfAbsent(term, this::findOpen);
  }

  private List<Choice> findOpen(Term term) {
    return choices(term).stream()
        .filter(choice -> choice.isUnion() || choice.keyword().equals("if"))
        .filter(choice -> likely(choice, term).noneMatch(option -> includes(term, option)))
        .toList();
  }

  /** The options that the term may have taken. */
  private Stream<Term> likely(Choice choice, Term term) {
    if (!isWide(choice)) {
      return choice.options().stream();
    }
    Map<Optional<Schema>, List<Term>> byFirstAtom =
        wideUnions.computeIfAbsent(
            choice.options(),
            options -> {
              keep(200L * options.size());
              return options.stream()
                  .collect(Collectors.groupingBy(each -> each.atoms().stream().findFirst()));
            });
    return Stream.concat(
            Stream.of(Optional.<Schema>empty()), term.atoms().stream().map(Optional::of))
        .flatMap(atom -> byFirstAtom.getOrDefault(atom, List.of()).stream());
  }

  private static boolean isWide(Choice choice) {
    return choice.options().size() > FEW;
  }

  /** Whether the term already demands all that the part does. */
  boolean includes(Term term, Term part) {
    budget.spend(8);
    return term.atoms().containsAll(part.atoms())
        && term.barred().containsAll(part.barred())
        && choices(part).stream()
            .allMatch(choice -> choice.owner() != null || choices(term).contains(choice));
  }

  /** The schemas that a value of the term must fail. */
  static List<Schema> barred(Term term) {
    List<Schema> barred = new ArrayList<>(term.barred());
    for (Schema atom : term.atoms()) {
      Schema not = atom.keywords().logic().not();
      if (not != null) {
        barred.add(not);
      }
    }
    return barred;
  }

  /** What a member must satisfy, leaving open choices aside. */
  Term member(Term object, String key) {
    return part(
        object,
        ChildTerms.toMember(key, false, typing, budget),
        ChildTerms.toMember(key, true, typing, budget));
  }

  /** What an item must satisfy, leaving open choices aside. */
  Term item(Term array, int index) {
    return part(
        array,
        ChildTerms.toItem(index, false, typing, budget),
        ChildTerms.toItem(index, true, typing, budget));
  }

  /** A part that looks unevaluated may yet be evaluated by an option, so it is not ruled out. */
  private Term part(Term whole, ChildTerms withUnevaluated, ChildTerms without) {
    Term part = withUnevaluated.from(whole, List.of());
    return typing.allowed(part).isEmpty() ? without.from(whole, List.of()) : part;
  }
}
