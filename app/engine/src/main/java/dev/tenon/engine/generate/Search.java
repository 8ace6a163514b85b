package dev.tenon.engine.generate;

import dev.tenon.api.JsonValues;
import dev.tenon.api.Pointers;
import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Sha256;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Keywords;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Size;
import dev.tenon.engine.schema.Types;
import dev.tenon.engine.shape.Choice;
import dev.tenon.engine.shape.Term;
import dev.tenon.engine.shape.Typing;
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
final class Search {
  /** The dead ends that a search may meet before it gives up. */
  private static final int PATIENCE = 600;

  private static final int MAX_HINTS = 64;

  /** Values may share their long parts, which their keys would not, so those are hashed. */
  private static final int LONG_KEY = 1000;

  private static final List<Kind> PLAINEST_FIRST =
      List.of(Kind.STRING, Kind.NUMBER, Kind.BOOLEAN, Kind.OBJECT, Kind.ARRAY, Kind.NULL);

  private final Generator generator;
  private final Judge judge;
  private final Term goal;
  private final int variety;
  private final Predicate<JsonValue> taker;
  private final Set<String> offered = new HashSet<>();
  private long patience;

  /** The variety is how many values to try beyond those at the boundaries. */
  Search(Generator generator, Judge judge, Term goal, int variety, Predicate<JsonValue> taker) {
    this.generator = generator;
    this.judge = judge;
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
      if (run(new Sketch(kind, goal))
          || stated.stream().filter(value -> Kind.of(value) == kind).anyMatch(this::offer)) {
        return;
      }
    }
  }

  /** Whether the taker is content. */
  boolean run(Sketch sketch) {
    patience = PATIENCE + 4L * variety;
    return explore(sketch);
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

  private boolean explore(Sketch sketch) {
    if (patience <= 0 || !judge.typing.allowed(sketch.term).has(sketch.kind)) {
      return false;
    }
    spendOn(sketch);
    List<JsonValue> literals = judge.typing.literals(sketch.term);
    if (literals != null) {
      return literals.stream()
          .filter(value -> Kind.of(value) == sketch.kind && sketch.admits(value))
          .anyMatch(this::offer);
    }
    patience--;
    return sketch.kind.isContainer() ? container(sketch, true) : scalar(sketch);
  }

  private boolean scalar(Sketch sketch) {
    Term term = sketch.term;
    List<Choice> open = judge.open(term);
    if (!open.isEmpty() && (sketch.kind == Kind.STRING || sketch.kind == Kind.NUMBER)) {
      return options(sketch, open.get(0)).anyMatch(this::explore);
    }
    patience -= 5;
    return switch (sketch.kind) {
      case STRING -> {
        Strings strings = new Strings(term.schemas(), judge.budget);
        yield strings.boundaries(hints(term)).map(Trees::string).anyMatch(this::offer)
            || mentioned(sketch)
            || strings.series(variety).map(Trees::string).anyMatch(this::offer)
            || hints(term).stream()
                .flatMap(strings::against)
                .map(Trees::string)
                .anyMatch(this::offer);
      }
      case NUMBER -> {
        Numbers numbers = new Numbers(term, judge.typing.allowed(term));
        yield numbers.boundaries(hints(term)).map(Trees::number).anyMatch(this::offer)
            || mentioned(sketch)
            || numbers.series(variety).map(Trees::number).anyMatch(this::offer);
      }
      case BOOLEAN -> offer(JsonValue.TRUE) || offer(JsonValue.FALSE);
      default -> offer(JsonValue.NULL);
    };
  }

  /** Tries what a barred schema bars in turn, or needs for one of its conditions. */
  private boolean mentioned(Sketch sketch) {
    for (Schema hint : hints(sketch.term)) {
      Keywords keywords = hint.keywords();
      Stream<JsonValue> values =
          keywords.literals() != null
              ? keywords.literals().stream().filter(value -> Kind.of(value) == sketch.kind)
              : sketch.kind == Kind.STRING && Typing.speaksOf(hint, Kind.STRING)
                  ? new Strings(sketch.term.and(Term.of(hint)).schemas(), judge.budget)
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
                Judge.barred(term).stream(),
                term.atoms().stream().flatMap(atom -> atom.keywords().logic().oneOf().stream()))
            .flatMap(schema -> schema.inPlaceClosure().stream())
            .filter(schema -> !term.atoms().contains(schema))
            .limit(MAX_HINTS)
            .toList();
    judge.budget.spend(20L * hints.size());
    return hints;
  }

  private boolean container(Sketch sketch, boolean varies) {
    JsonValue value =
        generator.build(sketch, sketch.size.and(sketch.declaredSize(judge))).orElse(null);
    if (value == null) {
      return false;
    }
    if (judge.holds(goal, value) && (sketch.term.equals(goal) || judge.holds(sketch.term, value))) {
      return take(value) || (varies && vary(sketch, value));
    }
    patience--;
    Optional<Stream<Sketch>> repairs = new Repairs(sketch, value, generator, judge).find();
    if (repairs.isPresent()) {
      return repairs
          .get()
          .takeWhile(each -> patience > 0)
          .anyMatch(each -> varies ? explore(each) : once(each));
    }
    return varies && vary(sketch, value);
  }

  private void spendOn(Sketch sketch) {
    judge.budget.spend(100L + 40L * (sketch.term.atoms().size() + sketch.term.barred().size()));
  }

  private boolean once(Sketch sketch) {
    spendOn(sketch);
    return patience > 0
        && judge.typing.allowed(sketch.term).has(sketch.kind)
        && container(sketch, false);
  }

  /** Tries the other shapes, each further part, and then other values of each part. */
  private boolean vary(Sketch sketch, JsonValue value) {
    List<Choice> open = judge.open(sketch.term);
    if (!open.isEmpty() && options(sketch, open.get(0)).anyMatch(this::explore)) {
      return true;
    }
    List<String> parts = generator.parts(sketch);
    for (String part : parts) {
      if (Pointers.step(value, part) == null && once(sketch.demand(part, Term.ANY))) {
        return true;
      }
    }
    Size size = sketch.declaredSize(judge);
    if (once(sketch.atLeast(2)) || (size.isBounded() && once(sketch.atLeast(size.max())))) {
      return true;
    }
    for (String part : variety == 0 ? List.<String>of() : parts) {
      if (patience > 0 && !sketch.given.containsKey(part)) {
        for (JsonValue other :
            generator.distinct(generator.term(sketch, part), Types.ANY, variety)) {
          patience--;
          if (once(sketch.give(part, other))) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private Stream<Sketch> options(Sketch sketch, Choice choice) {
    return choice.options().stream().takeWhile(option -> patience > 0).map(sketch::and);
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
