package dev.tenon.engine.generate;

import static java.util.Objects.requireNonNull;

import dev.tenon.engine.admit.LoadedSchema;
import dev.tenon.engine.evaluate.Evaluator;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.shape.Choice;
import dev.tenon.engine.shape.Descent;
import dev.tenon.engine.shape.Term;
import dev.tenon.engine.shape.Typing;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Judges values by terms whose schemas may come from several graphs. */
final class Judge {
  final Budget budget;
  final Typing typing;
  private final Map<Schema, Evaluator> evaluators = new HashMap<>();
  private final Map<Term, List<Choice>> choices = new HashMap<>();
  private final Map<Term, List<Choice>> open = new HashMap<>();

  Judge(List<LoadedSchema> sources, Budget budget) {
    this.budget = budget;
    this.typing = new Typing(budget);
    for (LoadedSchema source : sources) {
      budget.spend(source.graph().schemas().size());
      source.graph().schemas().forEach(schema -> evaluators.put(schema, source.evaluator()));
    }
  }

  boolean accepts(Schema schema, JsonValue value) {
    budget.spend(8);
    return requireNonNull(evaluators.get(schema), "a schema of an unknown graph")
        .accepts(schema, value, budget);
  }

  boolean holds(Term term, JsonValue value) {
    return term.atoms().stream().allMatch(atom -> accepts(atom, value))
        && term.barred().stream().noneMatch(barred -> accepts(barred, value))
        && choices(term).stream()
            .allMatch(choice -> choice.owner() != null || holds(choice, value));
  }

  boolean holds(Choice choice, JsonValue value) {
    return choice.options().stream().anyMatch(option -> holds(option, value));
  }

  List<Choice> choices(Term term) {
    List<Choice> found = choices.get(term);
    if (found == null) {
      found = Choice.in(term);
      budget.spend(
          60L
              * (term.atoms().size()
                  + found.stream().mapToInt(each -> each.options().size()).sum()));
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
        .filter(choice -> choice.options().stream().noneMatch(option -> includes(term, option)))
        .toList();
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
        Descent.toMember(key, false, typing, budget),
        Descent.toMember(key, true, typing, budget));
  }

  /** What an item must satisfy, leaving open choices aside. */
  Term item(Term array, int index) {
    return part(
        array,
        Descent.toItem(index, false, typing, budget),
        Descent.toItem(index, true, typing, budget));
  }

  /** A part that looks unevaluated may yet be evaluated by an option, so it is not ruled out. */
  private Term part(Term whole, Descent withUnevaluated, Descent without) {
    Term part = withUnevaluated.from(whole, List.of());
    return typing.allowed(part).isEmpty() ? without.from(whole, List.of()) : part;
  }
}
