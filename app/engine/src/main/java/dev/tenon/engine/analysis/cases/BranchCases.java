package dev.tenon.engine.analysis.cases;

import static dev.tenon.api.Case.Kind.BARRED;
import static dev.tenon.api.Case.Kind.BRANCH;
import static dev.tenon.api.Case.Kind.BRANCH_WITH_EXTRA_MEMBER;
import static dev.tenon.api.Case.Kind.NO_BRANCH;
import static dev.tenon.api.Case.Kind.TWO_BRANCHES;
import static java.util.Objects.requireNonNull;

import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.generate.ContainerValues;
import dev.tenon.engine.model.schema.Keywords;
import dev.tenon.engine.model.schema.Schema;
import dev.tenon.engine.model.shape.Choice;
import dev.tenon.engine.model.shape.Tags;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The cases of one union, conditional or dependent schema, and the way on into its branches. */
final class BranchCases {
  /** Only this many of a union's first branches are set against each other. */
  private static final int MAX_RIVALS = 8;

  private final CaseGenerator walk;
  private final CaseCollector collector;
  private final CaseLocation here;
  private final Choice choice;
  private final List<Schema> branches;

  /** A valid value of each branch that has one. */
  private final Map<Term, JsonValue> examples = new LinkedHashMap<>();

  BranchCases(CaseGenerator walk, CaseLocation here, Choice choice) {
    this.walk = walk;
    this.collector = walk.collector;
    this.here = here;
    this.choice = choice;
    Keywords.Logic logic = requireNonNull(choice.owner()).keywords().logic();
    this.branches =
        switch (choice.keyword()) {
          case "anyOf" -> logic.anyOf();
          case "oneOf" -> logic.oneOf();
          default -> List.of();
        };
  }

  void gather() {
    for (Term option : choice.options()) {
      if (choice.isUnion() || !option.isAny()) {
        walk.next(() -> branch(option));
      }
    }
    if (choice.isUnion()) {
      walk.next(this::noBranch);
      walk.next(this::twoBranches);
    }
  }

  private void branch(Term option) {
    CaseLocation taken = here.and(option);
    // With no other branch to fall back on, breaking this one makes the instance invalid.
    CaseLocation alone =
        branches.size() <= MAX_RIVALS && choice.keyword().equals("anyOf")
            ? taken.and(noneOf(option))
            : taken;
    boolean entered = enter(alone, option) || (!alone.equals(taken) && enter(taken, option));
    if (!entered && !choice.isUnion()) {
      forbiddenBranch(option);
    }
  }

  /** A condition or a trigger that leads to a schema which nothing satisfies. */
  private void forbiddenBranch(Term option) {
    Schema condition = requireNonNull(choice.owner()).keywords().logic().condition();
    JsonValue plain = walk.generator.example(here.term()).orElse(JsonValue.NULL);
    Optional<JsonValue> selecting =
        condition != null && choice.keyword().equals("if")
            ? walk.generator.example(
                option.barred().isEmpty() ? Term.of(condition) : Term.not(condition))
            : new ContainerValues(walk.generator, Term.ANY, Kind.OBJECT)
                .having(trigger(option), any -> true);
    collector.invalid(
        BARRED, here, selecting.stream().map(value -> EditedCopies.merged(plain, value)));
  }

  private boolean enter(CaseLocation inside, Term option) {
    Term term = inside.term();
    List<String> trigger = trigger(option);
    Optional<JsonValue> example =
        collector.fitting(
            inside,
            wanted ->
                trigger.isEmpty()
                    ? walk.generator.example(term, wanted)
                    : new ContainerValues(walk.generator, term, Kind.OBJECT)
                        .having(trigger, wanted));
    example.ifPresent(
        value -> {
          examples.put(option, value);
          collector.valid(BRANCH, inside, Stream.of(value));
          if (choice.isUnion() && value instanceof JsonObject) {
            new ObjectCases(walk, inside, option).extraMember(BRANCH_WITH_EXTRA_MEMBER, value);
          }
          walk.explore(inside.keeping(trigger), demanded(option));
        });
    return example.isPresent();
  }

  /** The member whose presence brings a dependent schema into force. */
  private List<String> trigger(Term option) {
    return choice.isUnion() || choice.keyword().equals("if")
        ? List.of()
        : requireNonNull(choice.owner()).keywords().logic().dependents().stream()
            .filter(dependent -> Term.of(dependent.schema()).equals(option))
            .map(Keywords.DependentSchema::trigger)
            .limit(1)
            .toList();
  }

  /** A condition only selects. What can be broken is the schema that it selects. */
  private Term demanded(Term option) {
    Keywords.Logic logic = requireNonNull(choice.owner()).keywords().logic();
    return choice.keyword().equals("if")
        ? Term.of(option.barred().isEmpty() ? logic.then() : logic.otherwise())
        : option;
  }

  private Term noneOf(@Nullable Term except) {
    return branches.stream()
        .filter(branch -> !Term.of(branch).equals(except))
        .map(Term::not)
        .reduce(Term.ANY, Term::and);
  }

  /** Near misses first: an object with another tag or without a member, then any other value. */
  private void noBranch() {
    Stream<JsonValue> nearMisses =
        examples.values().stream()
            .limit(MAX_RIVALS)
            .flatMap(value -> value instanceof JsonObject object ? edits(object) : Stream.empty());
    Stream<JsonValue> others =
        Stream.concat(examples.values().stream().map(Kind::of), Stream.of(Kind.values()))
            .distinct()
            .flatMap(
                kind ->
                    walk
                        .generator
                        .candidates(
                            branches.size() <= MAX_RIVALS ? noneOf(null) : Term.ANY, kind, 2)
                        .stream());
    Predicate<JsonValue> extraKeys =
        value ->
            choice.options().stream().noneMatch(option -> walk.generator.accepts(option, value));
    if (!collector.invalid(
        NO_BRANCH, here, here.pointer(), nearMisses.filter(extraKeys), Set.of(choice.keyword()))) {
      collector.invalid(NO_BRANCH, here, others.filter(extraKeys));
    }
  }

  private static Stream<JsonValue> edits(JsonObject object) {
    List<String> keys = object.keySet().stream().limit(4).toList();
    return Stream.concat(
        keys.stream().map(key -> EditedCopies.with(object, key, Trees.string("unknown"))),
        keys.stream().map(key -> EditedCopies.without(object, key)));
  }

  /** Valid under {@code anyOf}, and invalid under {@code oneOf}. */
  private void twoBranches() {
    List<Term> rivals = branches.stream().limit(MAX_RIVALS).map(Term::of).toList();
    if (Tags.cannotOverlap(rivals, walk.typing, walk.budget)) {
      return;
    }
    for (int second = 1; second < rivals.size(); second++) {
      for (int first = 0; first < second; first++) {
        Stream<JsonValue> values = ofBoth(rivals.get(first), rivals.get(second));
        if (choice.keyword().equals("anyOf")
            ? collector.valid(TWO_BRANCHES, here, values)
            : collector.invalid(TWO_BRANCHES, here, here.pointer(), values, Set.of("oneOf"))) {
          return;
        }
      }
    }
  }

  private Stream<JsonValue> ofBoth(Term one, Term other) {
    Term both = one.and(other);
    JsonValue merged =
        EditedCopies.merged(
            examples.getOrDefault(one, JsonValue.NULL),
            examples.getOrDefault(other, JsonValue.NULL));
    Stream<JsonValue> searched =
        walk.generator.example(both).stream()
            .flatMap(plain -> walk.generator.candidates(both, Kind.of(plain), 8).stream())
            .map(value -> EditedCopies.merged(merged, value));
    return Stream.concat(Stream.of(merged).filter(JsonObject.class::isInstance), searched)
        .filter(value -> walk.generator.accepts(both, value));
  }
}
