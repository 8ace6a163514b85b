package dev.tenon.engine.model.generate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.text.Sha256;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.schema.SizeRange;
import dev.tenon.engine.model.schema.Types;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.model.shape.TypeInference;
import jakarta.json.JsonArray;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One search for values of a term. It offers each to a taker, the plainest first, until that is
 * content. Choices and barred schemas are looked into only when a value falls foul of them, so a
 * schema with many conditionals does not cost their product.
 */
final class ValueSearch {
  /** The dead ends that a search may meet before it gives up. */
  private static final int PATIENCE = 600;

  private static final int MAX_HINTS = 64;

  /** Values may share their long parts, which their keys would not, so those are hashed. */
  private static final int LONG_KEY = 1000;

  private static final List<Kind> PLAINEST_FIRST =
      List.of(Kind.STRING, Kind.NUMBER, Kind.BOOLEAN, Kind.OBJECT, Kind.ARRAY, Kind.NULL);

  private final Generator generator;
  private final TermEvaluator judge;
  private final Term goal;
  private final int variety;
  private final Predicate<JsonValue> taker;
  private final Set<String> offered = new HashSet<>();
  private long patience;

  /** The variety is how many values to try beyond those at the boundaries. */
  ValueSearch(Generator generator, Term goal, int variety, Predicate<JsonValue> taker) {
    this.generator = generator;
    this.judge = generator.judge;
    this.goal = goal;
    this.variety = variety;
    this.taker = taker;
  }

  void run(Types wanted) {
    Types allowed = judge.typing.allowed(goal).and(wanted);
    if (allowed.isEmpty()
        || goal.barred().stream().anyMatch(barred -> judge.includes(goal, Term.of(barred)))) {
      return;
    }
    List<JsonValue> stated = stated().filter(allowed::allows).toList();
    if (stated.stream()
        .filter(value -> !Kind.of(value).isContainer() && !Trees.isNull(value))
        .anyMatch(this::offer)) {
      return;
    }
    Types meant = judge.typing.meant(goal);
    for (Kind kind :
        PLAINEST_FIRST.stream()
            .filter(allowed::has)
            .sorted(Comparator.comparing(each -> !meant.has(each)))
            .toList()) {
      if (run(new PartialContainer(kind, goal))
          || stated.stream().filter(value -> Kind.of(value) == kind).anyMatch(this::offer)) {
        return;
      }
    }
  }

  /** Whether the taker is content. */
  boolean run(PartialContainer partial) {
    patience = PATIENCE + 4L * variety;
    return explore(partial);
  }

  /** The author's own examples. */
  private Stream<JsonValue> stated() {
    List<JsonValue> stated = new ArrayList<>();
    for (Schema schema : goal.schemas()) {
      Optional.ofNullable(schema.annotation("default")).ifPresent(stated::add);
      if (schema.annotation("examples") instanceof JsonArray examples) {
        stated.addAll(examples);
      }
    }
    return stated.stream();
  }

  private boolean explore(PartialContainer partial) {
    if (patience <= 0 || !judge.typing.allowed(partial.term).has(partial.kind)) {
      return false;
    }
    spendOn(partial);
    List<JsonValue> literals = judge.typing.literals(partial.term);
    if (literals != null) {
      return literals.stream()
          .filter(value -> Kind.of(value) == partial.kind && partial.admits(value))
          .anyMatch(this::offer);
    }
    patience--;
    return partial.kind.isContainer() ? container(partial, true) : scalar(partial);
  }

  private boolean scalar(PartialContainer partial) {
    Term term = partial.term;
    List<Choice> open = judge.open(term);
    if (!open.isEmpty() && (partial.kind == Kind.STRING || partial.kind == Kind.NUMBER)) {
      return options(partial, open.get(0)).anyMatch(this::explore);
    }
    patience -= 5;
    return switch (partial.kind) {
      case STRING -> {
        StringGenerator strings = new StringGenerator(term.schemas(), judge.budget);
        yield strings.boundaries(hints(term)).map(Trees::string).anyMatch(this::offer)
            || mentioned(partial)
            || strings.series(variety).map(Trees::string).anyMatch(this::offer)
            || hints(term).stream()
                .flatMap(strings::against)
                .map(Trees::string)
                .anyMatch(this::offer);
      }
      case NUMBER -> {
        NumberGenerator numbers = new NumberGenerator(term, judge.typing.allowed(term));
        yield numbers.boundaries(hints(term)).map(Trees::number).anyMatch(this::offer)
            || mentioned(partial)
            || numbers.series(variety).map(Trees::number).anyMatch(this::offer);
      }
      case BOOLEAN -> offer(JsonValue.TRUE) || offer(JsonValue.FALSE);
      default -> offer(JsonValue.NULL);
    };
  }

  /** Tries what a barred schema bars in turn, or needs for one of its conditions. */
  private boolean mentioned(PartialContainer partial) {
    for (Schema hint : hints(partial.term)) {
      Keywords keywords = hint.keywords();
      Stream<JsonValue> values =
          keywords.literals() != null
              ? keywords.literals().stream().filter(value -> Kind.of(value) == partial.kind)
              : partial.kind == Kind.STRING && TypeInference.speaksOf(hint, Kind.STRING)
                  ? new StringGenerator(partial.term.and(Term.of(hint)).schemas(), judge.budget)
                      .boundaries(List.of())
                      .limit(3)
                      .map(Trees::string)
                  : Stream.empty();
      if (values.anyMatch(this::offer)) {
        return true;
      }
    }
    return false;
  }

  /** Schemas that the value may have to fail, whose boundaries are therefore worth trying. */
  private List<Schema> hints(Term term) {
    List<Schema> hints =
        Stream.concat(
                TermEvaluator.barred(term).stream(),
                term.atoms().stream().flatMap(atom -> atom.keywords().logic().oneOf().stream()))
            .flatMap(schema -> schema.inPlaceClosure().stream())
            .filter(schema -> !term.atoms().contains(schema))
            .limit(MAX_HINTS)
            .toList();
    judge.budget.spend(20L * hints.size());
    return hints;
  }

  private boolean container(PartialContainer partial, boolean varies) {
    JsonValue value =
        generator.build(partial, partial.size.and(partial.declaredSize(judge))).orElse(null);
    if (value == null) {
      return false;
    }
    if (judge.holds(goal, value)
        && (partial.term.equals(goal) || judge.holds(partial.term, value))) {
      return take(value) || (varies && vary(partial, value));
    }
    patience--;
    Optional<Stream<PartialContainer>> repairs =
        new ContainerFixes(partial, value, generator).find();
    if (repairs.isPresent()) {
      return repairs
          .get()
          .takeWhile(each -> patience > 0)
          .anyMatch(each -> varies ? explore(each) : once(each));
    }
    return varies && vary(partial, value);
  }

  private void spendOn(PartialContainer partial) {
    judge.budget.spend(100L + 40L * (partial.term.atoms().size() + partial.term.barred().size()));
  }

  private boolean once(PartialContainer partial) {
    spendOn(partial);
    return patience > 0
        && judge.typing.allowed(partial.term).has(partial.kind)
        && container(partial, false);
  }

  /** Tries the other shapes, each further part, and then other values of each part. */
  private boolean vary(PartialContainer partial, JsonValue value) {
    List<Choice> open = judge.open(partial.term);
    if (!open.isEmpty() && options(partial, open.get(0)).anyMatch(this::explore)) {
      return true;
    }
    List<String> parts = generator.parts(partial);
    for (String part : parts) {
      if (Pointers.step(value, part) == null && once(partial.demand(part, Term.ANY))) {
        return true;
      }
    }
    SizeRange size = partial.declaredSize(judge);
    if (once(partial.atLeast(2)) || (size.isBounded() && once(partial.atLeast(size.max())))) {
      return true;
    }
    for (String part : variety == 0 ? List.<String>of() : parts) {
      if (patience > 0 && !partial.given.containsKey(part)) {
        for (JsonValue other :
            generator.distinct(generator.term(partial, part), Types.ANY, variety)) {
          patience--;
          if (once(partial.give(part, other))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private Stream<PartialContainer> options(PartialContainer partial, Choice choice) {
    return choice.options().stream().takeWhile(option -> patience > 0).map(partial::and);
  }

  private boolean offer(JsonValue value) {
    judge.budget.spend(20);
    return judge.holds(goal, value) && take(value);
  }

  private boolean take(JsonValue value) {
    String key = Trees.key(value);
    judge.budget.spend(key.length());
    return offered.add(key.length() > LONG_KEY ? Sha256.hex(JsonValues.utf8(key)) : key)
        && taker.test(value);
  }
}
