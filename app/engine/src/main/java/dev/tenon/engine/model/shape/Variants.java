package dev.tenon.engine.model.shape;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.schema.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Splits a term into concrete shapes of one kind, for as long as that stays small. */
public final class Variants {
  private static final int MAX_VARIANTS = 1000;

  /** Members that a split may repeat for free. Beyond that, only as many as its options add. */
  private static final int FREE_REPEATS = 6;

  private static final int CHEAP_REPEATS = 40;

  /** Variants that may come of multiplying one choice by another. */
  private static final int MAX_PRODUCT = 12;

  private final Kind kind;
  private final boolean reluctant;
  private final boolean cheap;
  private final TypeInference typing;
  private final Budget budget;
  private final List<Variant> found = new ArrayList<>();

  private Variants(
      Kind kind, boolean reluctant, boolean cheap, TypeInference typing, Budget budget) {
    this.kind = kind;
    this.reluctant = reluctant;
    this.cheap = cheap;
    this.typing = typing;
    this.budget = budget;
  }

  /**
   * The variants of a term.
   *
   * @param reluctant whether a union costs a wrapper here, so that only real unions are worth one
   * @param cheap whether a choice between sets of members is worth a wrapper, and more repeats
   */
  public static List<Variant> of(
      Term term, Kind kind, boolean reluctant, boolean cheap, TypeInference typing, Budget budget) {
    if (Choice.in(term).isEmpty()) {
      return List.of(new Variant(kind, term, List.of(), List.of()));
    }
    Variants variants = new Variants(kind, reluctant, cheap, typing, budget);
    variants.expand(new Variant(kind, term, List.of(), List.of()), Choice.in(term), 1);
    return variants.found;
  }

  private void expand(Variant start, List<Choice> pending, int product) {
    List<Choice> merged = new ArrayList<>(start.merged());
    for (int index = 0; index < pending.size(); index++) {
      Choice choice = pending.get(index).with(options(start.term(), pending.get(index)));
      int count = choice.options().size();
      List<Choice> later = pending.subList(index + 1, pending.size());
      if (count > 1 && !splits(start.term(), choice, product)) {
        merged.add(choice);
        continue;
      }
      List<Choice> settled = concat(start.settled(), List.of(pending.get(index)));
      for (Term option : choice.options()) {
        budget.spend(50L + start.term().schemas().size() + later.size());
        List<Choice> added =
            Choice.in(option).stream()
                .filter(
                    each -> each.owner() == null || !start.term().atoms().contains(each.owner()))
                .toList();
        boolean exclusive =
            cheap && kind == Kind.OBJECT && pending.get(index).options().size() <= CHEAP_REPEATS;
        Term chosen = exclusive ? BarredMembers.withoutRivals(choice, option) : option;
        expand(
            new Variant(kind, start.term().and(chosen), merged, settled),
            concat(added, later),
            later.isEmpty() ? product : product * count);
      }
      return;
    }
    found.add(new Variant(kind, start.term(), List.copyOf(merged), start.settled()));
  }

  /** The options that a value of this kind could take. */
  private List<Term> options(Term base, Choice choice) {
    budget.spend(10L * choice.options().size());
    List<Term> possible =
        choice.options().stream()
            .filter(option -> typing.allowed(option).has(kind) && !contradicts(base, option))
            .toList();
    List<Term> meant = possible.stream().filter(option -> typing.meant(option).has(kind)).toList();
    return meant.isEmpty() || !choice.isUnion() ? possible : meant;
  }

  /** Whether the two require a member that they leave no value for. */
  private boolean contradicts(Term base, Term option) {
    if (kind != Kind.OBJECT || members(base) == 0) {
      return false;
    }
    Term both = base.and(option);
    return Variant.required(both).stream()
        .anyMatch(
            name ->
                typing
                    .allowed(ChildTerms.toMember(name, true, typing, budget).from(both, List.of()))
                    .isEmpty());
  }

  private boolean splits(Term base, Choice choice, int product) {
    List<Term> options = choice.options();
    if (found.size() >= MAX_VARIANTS || (product > 1 && product * options.size() > MAX_PRODUCT)) {
      return false;
    }
    if (!choice.isUnion()) {
      return kind == Kind.OBJECT
          && !reluctant
          && Tags.decidesOnOneMember(choice)
          && staysSmall(base, options);
    }
    if (kind != Kind.OBJECT) {
      return options.stream().noneMatch(this::isVacuous)
          || base.atoms().stream().noneMatch(atom -> TypeInference.speaksOf(atom, kind));
    }
    if (options.stream().anyMatch(this::isVacuous)) {
      // A free-form option beside described ones keeps its freedom.
      return members(base) == 0;
    }
    if (!Tags.of(options, typing, budget).isEmpty()) {
      return staysSmall(base, options);
    }
    boolean onlyPresence =
        options.stream().allMatch(option -> members(option) == 0 && Choice.in(option).isEmpty());
    boolean mayCombine =
        choice.keyword().equals("anyOf") && options.stream().anyMatch(Variants::isMixin);
    return !mayCombine && !(onlyPresence && reluctant && !cheap) && staysSmall(base, options);
  }

  /** An open option with no type or nothing required adds members; it is not a whole shape. */
  private static boolean isMixin(Term option) {
    return members(option) > 0
        && (Variant.required(option).isEmpty()
            || option.atoms().stream().allMatch(atom -> atom.keywords().types().equals(Types.ANY)))
        && option.atoms().stream().allMatch(atom -> atom.keywords().objects().additional() == null);
  }

  private boolean isVacuous(Term option) {
    return Choice.in(option).isEmpty()
        && option.atoms().stream()
            .allMatch(
                atom -> atom.keywords().literals() == null && !TypeInference.speaksOf(atom, kind));
  }

  private boolean staysSmall(Term base, List<Term> options) {
    long repeated = (long) members(base) * (options.size() - 1);
    return repeated
        <= Math.max(
            cheap ? CHEAP_REPEATS : FREE_REPEATS,
            2L * options.stream().mapToInt(Variants::members).sum());
  }

  private static int members(Term term) {
    return term.objectRules().mapToInt(rules -> rules.properties().size()).sum();
  }

  private static <T> List<T> concat(List<T> first, List<T> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
