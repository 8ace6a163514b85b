package dev.tenon.engine.model.shape;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.Types;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Finds what one member or item must satisfy, given what its object or array must. */
public final class ChildTerms {
  private final Kind parent;
  private final Function<Term, Collection<Schema>> concerned;
  private final Function<Schema, Term> own;
  private final Function<Schema, Term> leftover;
  private final boolean sound;
  private final TypeInference typing;
  private final Budget budget;
  private final Map<Term, Term> known = new HashMap<>();

  private ChildTerms(
      Kind parent,
      Function<Term, Collection<Schema>> concerned,
      Function<Schema, Term> own,
      Function<Schema, Term> leftover,
      boolean sound,
      TypeInference typing,
      Budget budget) {
    this.parent = parent;
    this.concerned = concerned;
    this.own = own;
    this.leftover = leftover;
    this.sound = sound;
    this.typing = typing;
    this.budget = budget;
  }

  /**
   * The way to a member.
   *
   * @param sound whether an option that is silent about it always leaves it free. Otherwise a
   *     member that only some options describe is taken to be as one of those describes it.
   */
  public static ChildTerms toMember(
      String key, boolean sound, TypeInference typing, Budget budget) {
    return new ChildTerms(
        Kind.OBJECT,
        term -> term.atomsAbout(key, budget),
        atom -> member(atom.keywords().objects(), key, typing, budget),
        atom -> Term.of(atom.keywords().objects().unevaluated()),
        sound,
        typing,
        budget);
  }

  /** The way to an item; see {@link #toMember}. */
  public static ChildTerms toItem(int index, boolean sound, TypeInference typing, Budget budget) {
    return new ChildTerms(
        Kind.ARRAY,
        Term::atoms,
        atom -> {
          Keywords.ArrayRules rules = atom.keywords().arrays();
          return Term.of(index < rules.prefix().size() ? rules.prefix().get(index) : rules.rest());
        },
        atom -> Term.of(atom.keywords().arrays().unevaluated()),
        sound,
        typing,
        budget);
  }

  private static Term member(
      Keywords.ObjectRules rules, String key, TypeInference typing, Budget budget) {
    Term term = Term.of(rules.properties().get(key));
    for (Keywords.PatternProperty each : typing.patternsAbout(rules, key)) {
      term = each.pattern().find(key, budget) ? term.and(Term.of(each.schema())) : term;
    }
    return term.isBlank() ? Term.of(rules.additional()) : term;
  }

  public Term from(Term term) {
    Term child = known.get(term);
    if (child == null) {
      child = from(term, Choice.in(term));
      known.put(term, child);
    }
    return child;
  }

  /** As {@link #from(Term)}, where only these of the term's choices are still open. */
  public Term from(Term term, List<Choice> open) {
    Term child = Term.ANY;
    Collection<Schema> atoms = concerned.apply(term);
    for (Schema atom : atoms) {
      budget.spend(5L + child.schemas().size());
      child = child.and(own.apply(atom));
    }
    boolean described = !open.isEmpty() && !typing.meant(child).equals(Types.ANY);
    for (Choice choice : open) {
      budget.spend(
          5L * (choice.options().size() + child.alternatives().size()) + child.schemas().size());
      List<Term> options =
          choice.options().stream()
              .filter(option -> typing.allowed(option).has(parent))
              .map(this::from)
              .toList();
      List<Term> telling = options.stream().filter(option -> !option.isAny()).toList();
      boolean possible = telling.stream().anyMatch(option -> !typing.allowed(option).isEmpty());
      if (possible || (!telling.isEmpty() && telling.size() == options.size())) {
        child =
            child.and(
                Term.either(
                    sound || described || isTested(choice)
                        ? options
                        : options.stream().filter(option -> !option.isBlank()).toList()));
      } else {
        // Nothing is demanded, but an option may have a description to offer.
        child =
            options.stream().filter(option -> !sound && option.isAny()).reduce(child, Term::and);
      }
    }
    if (child.isBlank() && !sound) {
      for (Schema atom : atoms) {
        child = child.and(leftover.apply(atom));
      }
    }
    return child;
  }

  /** A condition asks about a value; it does not say what the value may be. */
  private boolean isTested(Choice choice) {
    Schema owner = choice.owner();
    return owner != null
        && choice.keyword().equals("if")
        && !from(Term.of(owner.keywords().logic().condition())).isAny();
  }
}
