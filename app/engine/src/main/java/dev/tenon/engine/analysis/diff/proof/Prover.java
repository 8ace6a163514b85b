package dev.tenon.engine.analysis.diff.proof;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonValue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Shows that goals have no values, for the length of one operation. It throws when out of budget.
 */
final class Prover {
  private static final int FEW_FORKS = 16;

  final EquivalentSchemas likeness;
  final TypeInference typing;
  final Budget budget;

  /** Whether a branch or a conditional is held against its partner alone, and not against all. */
  final boolean hasty;

  final ExclusiveUnions exclusiveUnions = new ExclusiveUnions(this);
  private final Generator judge;
  private final Map<Schema, Set<String>> required = new HashMap<>();
  private final Map<Schema, Set<String>> named = new HashMap<>();
  private final Map<Schema, Set<Integer>> classes = new HashMap<>();

  private final TermMemo<Set<Integer>> holding = memo(this::findHolding);
  private final TermMemo<Boolean> barsItself = memo(this::barsItself);
  private final TermMemo<Optional<List<JsonValue>>> literals = memo(this::findLiterals);
  private final Map<Kind, TermMemo<SizeRange>> sizes = new EnumMap<>(Kind.class);

  /** The atoms that demand members, and those that judge keys. */
  final TermMemo<List<Schema>> requiring = atomsWith(rules -> !rules.required().isEmpty());

  final TermMemo<List<Schema>> naming = atomsWith(rules -> rules.names() != null);
  private final Set<ProofGoal> proved = new HashSet<>();
  private final Map<ProofGoal, ProofCase> survivors = new HashMap<>();

  /** The goals being proved, and those whose proof rests on one of them, in order of arrival. */
  private final Set<ProofGoal> supposed = new HashSet<>();

  private final Deque<ProofGoal> trail = new ArrayDeque<>();
  private long suppositions;

  Prover(List<LoadedSchema> sources, EquivalentSchemas likeness, boolean hasty, Budget budget) {
    this.hasty = hasty;
    this.likeness = likeness;
    this.typing = new TypeInference(budget);
    this.budget = budget;
    this.judge = new Generator(sources, budget);
  }

  /**
   * Whether the goal is proved to have no value. A goal that recurs for a member or an item is
   * supposed to have none: its smallest value could not hold a smaller one.
   */
  boolean isEmpty(ProofGoal goal) {
    budget.spend(30);
    if (proved.contains(goal) || survivors.containsKey(goal)) {
      return proved.contains(goal);
    }
    if (!supposed.add(goal)) {
      suppositions++;
      return true;
    }
    int depth = trail.size();
    long before = suppositions;
    trail.push(goal);
    ProofCase survivor = null;
    for (Iterator<Kind> kinds = kinds(goal.term()).iterator();
        survivor == null && kinds.hasNext(); ) {
      survivor = survivor(ProofCase.of(goal, kinds.next(), this));
    }
    if (survivor != null) {
      survivors.put(goal, survivor);
    }
    while (trail.size() > depth && (survivor != null || suppositions == before || depth == 0)) {
      ProofGoal settled = trail.pop();
      supposed.remove(settled);
      if (survivor == null) {
        proved.add(settled);
      }
    }
    return survivor == null;
  }

  /** Whether to do without so many forks, each of which would look at all the others. */
  boolean skips(int forks) {
    return hasty && forks > FEW_FORKS;
  }

  /** The case that kept a goal from being proved empty, if it was tried and one did. */
  Optional<ProofCase> survivor(ProofGoal goal) {
    return Optional.ofNullable(survivors.get(goal));
  }

  /** The kinds that the author had in mind come first, since they make the best witnesses. */
  private List<Kind> kinds(Term term) {
    if (barsItself.of(term)) {
      return List.of();
    }
    Types meant = typing.meant(term);
    return typing.allowed(term).kinds().stream()
        .sorted(
            Comparator.comparing((Kind kind) -> !meant.has(kind)).thenComparing(Kind::isContainer))
        .toList();
  }

  /** The classes of the term's atoms. */
  Set<Integer> holding(Term term) {
    return holding.of(term);
  }

  private Set<Integer> findHolding(Term term) {
    return term.atoms().stream().map(likeness::of).collect(Collectors.toSet());
  }

  private Optional<List<JsonValue>> findLiterals(Term term) {
    return Optional.ofNullable(typing.literals(term));
  }

  private <T> TermMemo<T> memo(Function<Term, T> look) {
    return new TermMemo<>(look, steps -> budget.spend(steps));
  }

  private TermMemo<List<Schema>> atomsWith(Predicate<Keywords.ObjectRules> test) {
    return memo(
        term ->
            term.atoms().stream().filter(atom -> test.test(atom.keywords().objects())).toList());
  }

  /** The lengths or counts that the term's own keywords leave. */
  SizeRange size(Term term, Kind kind) {
    Function<Keywords, SizeRange> keyword = keywords -> ProofCase.size(keywords, kind);
    return sizes.computeIfAbsent(kind, key -> memo(each -> each.size(keyword))).of(term);
  }

  private boolean barsItself(Term term) {
    Set<Integer> holding = holding(term);
    return term.barred().stream()
        .anyMatch(
            barred ->
                holding.contains(likeness.of(barred)) || holding.containsAll(classesOf(barred)));
  }

  /** The classes of a schema's atoms. Every case of a goal asks about the same barred ones. */
  private Set<Integer> classesOf(Schema schema) {
    return classes.computeIfAbsent(
        schema,
        key -> {
          Term term = Term.of(key);
          budget.spend(20L * term.schemas().size());
          return findHolding(term);
        });
  }

  boolean hasNoText(Term term, List<ValueFact.Matching> patterns) {
    ProofCase text = ProofCase.of(new ProofGoal(term), Kind.STRING, this);
    for (ValueFact.Matching pattern : patterns) {
      text = text.with(pattern);
    }
    return survivor(text) == null;
  }

  /** Whether the goal has no value of one kind in any of these ways. */
  boolean rulesOut(ProofGoal goal, Kind kind, CaseSplit ways) {
    return survivor(ProofCase.of(goal, kind, this).fork(ways)) == null;
  }

  /** A part of the case in which no contradiction could be found; null if there is none. */
  private @Nullable ProofCase survivor(ProofCase start) {
    return clashes(start) ? null : split(start);
  }

  /** Takes every fork that leaves no choice before it tries the options of any other. */
  private @Nullable ProofCase split(ProofCase start) {
    ProofCase at = start;
    while (few(at).isEmpty()) {
      CaseSplit first = null;
      ProofCase forced = null;
      for (Iterator<CaseSplit> forks = forks(at).iterator(); forced == null && forks.hasNext(); ) {
        CaseSplit fork = forks.next();
        List<ProofCase> open = open(fork, at).limit(2).toList();
        if (open.isEmpty()) {
          return null;
        }
        forced = open.size() == 1 ? open.get(0) : null;
        first = first == null ? fork : first;
      }
      if (forced != null) {
        at = forced;
      } else if (first == null) {
        return at;
      } else {
        return open(first, at).map(this::split).filter(Objects::nonNull).findFirst().orElse(null);
      }
    }
    return at;
  }

  /** The most recent first, since they bear on what was last assumed. */
  private List<CaseSplit> forks(ProofCase at) {
    List<CaseSplit> forks = new ArrayList<>(at.forks());
    at.facts(ValueFact.Part.class)
        .forEach(part -> PositionSplitter.of(part, at).ifPresent(forks::add));
    Collections.reverse(forks);
    return forks;
  }

  private Stream<ProofCase> open(CaseSplit fork, ProofCase at) {
    ProofCase rest = at.without(fork);
    List<UnaryOperator<ProofCase>> options = fork.options(rest);
    budget.spend(20L + 5L * options.size());
    return options.stream().map(option -> option.apply(rest)).filter(each -> !clashes(each));
  }

  private boolean clashes(ProofCase at) {
    int atoms =
        barsItself.knows(at.term()) ? requiring.of(at.term()).size() : at.term().atoms().size();
    budget.spend(60L + 10L * (atoms + at.term().barred().size() + at.facts().size()));
    SizeRange size = at.size();
    if (at.absurd() || size.min() > size.max() || barsItself.of(at.term())) {
      return true;
    }
    Optional<List<JsonValue>> few = few(at);
    if (few.isPresent()) {
      return few.get().stream().noneMatch(value -> accepts(at.goal().term(), value));
    }
    return switch (at.kind()) {
      case OBJECT -> ObjectContradictions.in(at);
      case ARRAY -> ArrayContradictions.in(at);
      case STRING -> StringContradictions.in(at);
      case NUMBER -> NumberContradictions.in(at);
      case BOOLEAN, NULL -> false;
    };
  }

  /** All the values of a case that has few. The evaluator decides those, whatever the keywords. */
  private Optional<List<JsonValue>> few(ProofCase at) {
    List<JsonValue> listed = literals.of(at.term()).orElse(null);
    if (listed != null) {
      return Optional.of(listed.stream().filter(value -> Kind.of(value) == at.kind()).toList());
    }
    Optional<SizeRange> empty = Optional.of(at.size()).filter(size -> size.max() == 0);
    return switch (at.kind()) {
      case OBJECT -> empty.map(size -> List.of(JsonValue.EMPTY_JSON_OBJECT));
      case ARRAY -> empty.map(size -> List.of(JsonValue.EMPTY_JSON_ARRAY));
      case STRING -> empty.map(size -> List.of(Trees.string("")));
      case NUMBER -> NumberContradictions.few(at);
      case BOOLEAN -> Optional.of(List.of(JsonValue.TRUE, JsonValue.FALSE));
      case NULL -> Optional.of(List.of(JsonValue.NULL));
    };
  }

  boolean accepts(Term term, JsonValue value) {
    return term.isAny() || judge.accepts(term, value);
  }

  boolean requires(Term term, String name) {
    return requiring.of(term).stream()
        .anyMatch(
            atom ->
                required
                    .computeIfAbsent(
                        atom, key -> new HashSet<>(key.keywords().objects().required()))
                    .contains(name));
  }

  Set<String> named(Schema schema) {
    return named.computeIfAbsent(schema, key -> key.keywords().objects().named());
  }
}
