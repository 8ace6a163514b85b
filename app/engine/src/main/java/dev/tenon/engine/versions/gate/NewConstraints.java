package dev.tenon.engine.versions.gate;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.ChildTerms;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the new version demands at each path, with and without the choices that are settled. */
final class NewConstraints {
  private record Question(List<String> path, boolean sound, boolean withSettled) {}

  private final Term root;
  private final TypeInference typing;
  private final Budget budget;
  private final Map<List<String>, Set<Choice>> settled = new HashMap<>();
  private final Map<Question, Term> known = new HashMap<>();

  NewConstraints(Term root, TypeInference typing, Budget budget) {
    this.root = root;
    this.typing = typing;
    this.budget = budget;
  }

  /** Notes a choice that is proved to hold, so that it demands nothing more of the parts. */
  void settle(List<String> path, Choice choice) {
    settled.computeIfAbsent(path, key -> new HashSet<>()).add(choice);
  }

  /** What every value at the path must satisfy. */
  Term certain(List<String> path) {
    return at(new Question(path, true, false));
  }

  /** What some branch demands of a value at the path. */
  Set<Schema> possible(List<String> path) {
    Set<Schema> atoms = atoms(at(new Question(path, false, false)));
    // Without its branch, a member would seem to be left to unevaluatedProperties.
    atoms.retainAll(atoms(at(new Question(path, false, true))));
    return atoms;
  }

  /** Whether a condition around the path, which is not settled, may depend on the value there. */
  boolean dependOn(List<String> path) {
    for (int depth = 0; depth < path.size(); depth++) {
      List<String> above = path.subList(0, depth);
      EditTree change = new EditTree(List.of(path.subList(depth, path.size())), budget);
      Kind kind = container(certain(above), path.get(depth));
      Term term = asOnly(kind, certain(above));
      Stream<Schema> tests =
          term.atoms().stream()
              .map(Schema::keywords)
              .flatMap(
                  keywords ->
                      Stream.concat(
                          Stream.ofNullable(keywords.logic().not()),
                          Stream.ofNullable(keywords.arrays().contains())
                              .map(Keywords.Contains::schema)));
      if (unsettled(kind, term, above).stream().anyMatch(change::affect)
          || tests.anyMatch(test -> kind == Kind.ARRAY || change.affect(test))) {
        return true;
      }
    }
    return false;
  }

  private List<Choice> unsettled(Kind kind, Term term, List<String> path) {
    Set<Choice> done = settled.getOrDefault(path, Set.of());
    return open(kind, term).stream().filter(choice -> !done.contains(choice)).toList();
  }

  private Kind container(Term term, String token) {
    return Pointers.isIndex(token) && typing.meant(term).has(Kind.ARRAY) ? Kind.ARRAY : Kind.OBJECT;
  }

  private static Set<Schema> atoms(Term term) {
    Set<Schema> atoms = new LinkedHashSet<>(term.atoms());
    for (Choice choice : Choice.in(term)) {
      if (choice.owner() == null) {
        choice.options().forEach(option -> atoms.addAll(option.atoms()));
      }
    }
    return atoms;
  }

  /** The term, with each union replaced by its branch if only one allows this kind of value. */
  Term asOnly(Kind kind, Term term) {
    Term only = term;
    for (Choice choice : Choice.in(term)) {
      List<Term> options = allowing(kind, choice);
      if (choice.isUnion() && options.size() == 1) {
        only = only.and(asOnly(kind, options.get(0)));
      }
    }
    return only;
  }

  /** The choices that a term leaves to a value of this kind. */
  List<Choice> open(Kind kind, Term term) {
    return Choice.in(term).stream()
        .filter(choice -> !choice.isUnion() || allowing(kind, choice).size() > 1)
        .toList();
  }

  private List<Term> allowing(Kind kind, Choice choice) {
    budget.spend(5L * choice.options().size());
    return choice.options().stream().filter(option -> typing.allowed(option).has(kind)).toList();
  }

  private Term at(Question question) {
    List<String> path = question.path();
    Term term = path.isEmpty() ? root : known.get(question);
    if (term == null) {
      List<String> above = path.subList(0, path.size() - 1);
      String token = path.get(above.size());
      Term parent = at(new Question(above, question.sound(), question.withSettled()));
      Kind kind = container(parent, token);
      ChildTerms descent =
          kind == Kind.ARRAY
              ? ChildTerms.toItem(Integer.parseInt(token), question.sound(), typing, budget)
              : ChildTerms.toMember(token, question.sound(), typing, budget);
      Term only = asOnly(kind, parent);
      term =
          descent.from(
              only, question.withSettled() ? open(kind, only) : unsettled(kind, only, above));
      known.put(question, term);
    }
    return term;
  }
}
