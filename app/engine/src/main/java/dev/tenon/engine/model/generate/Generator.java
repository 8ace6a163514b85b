package dev.tenon.engine.model.generate;

import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import dev.tenon.spi.Place;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds small, natural values of terms, for the length of one operation. A term may mix the schemas
 * of several graphs, and bar some with {@link Term#not}. The same calls give the same values, and
 * the evaluator has confirmed each.
 *
 * <p>The search is not complete: finding nothing does not prove that there is nothing. Every method
 * throws a {@link dev.tenon.api.TenonException} once the budget is spent, after which the generator
 * is of no more use.
 */
public final class Generator {
  private static final int VARIETY = 24;

  private static final int MAX_NESTING = 128;
  private static final int MAX_VARIED_LEVELS = 4;

  final TermEvaluator judge;
  final ObjectGenerator members;
  private final ArrayGenerator items;
  private final Map<Term, JsonValue> found = new HashMap<>();
  private final Set<Term> failed = new HashSet<>();

  /** The terms being searched, and whether each has turned out to contain itself. */
  private final Map<Term, Boolean> searching = new HashMap<>();

  private int variedLevels;

  /** The sources are all the graphs whose schemas the terms will hold. */
  public Generator(List<LoadedSchema> sources, Budget budget) {
    this.judge = new TermEvaluator(sources, budget);
    this.members = new ObjectGenerator(this, judge);
    this.items = new ArrayGenerator(this, judge);
  }

  /** What the generator has worked out about types, for callers to share. */
  public TypeInference typing() {
    return judge.typing;
  }

  /** Counts memory that stays in use for as long as this generator, and refuses too much of it. */
  public void keep(long bytes) {
    judge.keep(bytes);
  }

  /** Whether a value satisfies all that the term demands, and nothing that it bars. */
  public boolean accepts(Term term, JsonValue value) {
    return judge.holds(term, value);
  }

  /** The plainest value of a term. */
  public Optional<JsonValue> example(Term term) {
    if (found.containsKey(term) || failed.contains(term)) {
      return Optional.ofNullable(found.get(term));
    }
    if (searching.replace(term, true) != null || searching.size() >= MAX_NESTING) {
      return Optional.empty();
    }
    searching.put(term, false);
    Optional<JsonValue> value = first(term, any -> true, search -> search.run(Types.ANY));
    boolean recursive = Boolean.TRUE.equals(searching.remove(term));
    if (value.isEmpty()) {
      failed.add(term);
    } else {
      keep(TextLength.held(value.get()));
      found.put(term, value.get());
      if (recursive) {
        // Others may have failed only for want of this value.
        failed.clear();
      }
    }
    return value;
  }

  /** The plainest value of a term that passes a further test. */
  public Optional<JsonValue> example(Term term, Predicate<JsonValue> wanted) {
    return example(term)
        .flatMap(
            plainest ->
                wanted.test(plainest)
                    ? Optional.of(plainest)
                    : first(term, wanted, search -> search.run(Types.ANY)));
  }

  /** The plainest value of a term that is of one kind. */
  public Optional<JsonValue> example(Term term, Kind kind) {
    return first(term, any -> true, search -> search.run(Types.of(kind)));
  }

  /**
   * Different values of a term, the plainest first, all of one kind: listed values, the ends of
   * ranges and lengths, both sides of what barred schemas mention, each branch, and each optional
   * member or item. Members and items themselves have their plainest values.
   */
  public List<JsonValue> candidates(Term term, Kind kind, int count) {
    return collect(term, Types.of(kind), 0, count);
  }

  /** The plainest object or array of a term that holds this child, and passes a further test. */
  public Optional<JsonValue> with(
      Term parent, Place.Step step, JsonValue child, Predicate<JsonValue> wanted) {
    PartialContainer partial =
        step instanceof Place.Step.Member member
            ? new PartialContainer(Kind.OBJECT, parent).give(member.key(), child)
            : new PartialContainer(Kind.ARRAY, parent)
                .give(Integer.toString(((Place.Step.Index) step).index()), child);
    return complete(partial, wanted);
  }

  Optional<JsonValue> complete(PartialContainer partial, Predicate<JsonValue> wanted) {
    return first(partial.term, wanted, search -> search.run(partial));
  }

  /** Up to so many different values. */
  List<JsonValue> distinct(Term term, Types types, int count) {
    if (variedLevels == MAX_VARIED_LEVELS) {
      return example(term).filter(types::allows).stream().toList();
    }
    variedLevels++;
    List<JsonValue> values = collect(term, types, count, count);
    variedLevels--;
    return values;
  }

  /** A value that satisfies the container's own keywords, with this size in place of theirs. */
  Optional<JsonValue> build(PartialContainer partial, SizeRange size) {
    return (partial.kind == Kind.OBJECT ? members.build(partial, size) : items.build(partial, size))
        .filter(value -> TextLength.of(value, judge.budget) <= TextLength.MAX);
  }

  /** The members or items that stand for all that the partial container could have. */
  List<String> parts(PartialContainer partial) {
    return partial.kind == Kind.OBJECT
        ? Stream.concat(
                partial.term.namedKeys().stream(), members.unnamed(partial.term, 1).stream())
            .toList()
        : IntStream.rangeClosed(0, ArrayGenerator.prefix(partial.term))
            .mapToObj(Integer::toString)
            .toList();
  }

  Term term(PartialContainer partial, String part) {
    return partial.kind == Kind.OBJECT
        ? members.term(partial, part)
        : items.term(partial, Integer.parseInt(part));
  }

  private Optional<JsonValue> first(
      Term term, Predicate<JsonValue> wanted, Consumer<ValueSearch> start) {
    List<JsonValue> taken = new ArrayList<>();
    start.accept(
        new ValueSearch(this, term, VARIETY, value -> wanted.test(value) && taken.add(value)));
    return taken.stream().findFirst();
  }

  private List<JsonValue> collect(Term term, Types types, int variety, int count) {
    List<JsonValue> taken = new ArrayList<>();
    new ValueSearch(this, term, variety, value -> taken.add(value) && taken.size() == count)
        .run(types);
    return taken;
  }
}
