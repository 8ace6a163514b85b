package dev.tenon.engine.analysis.cases;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Case;
import dev.tenon.api.Cases;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.evaluate.Evaluator;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.generate.TextLength;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The cases so far. Each is proposed as several values, and the first that the evaluator labels as
 * intended is kept.
 */
final class CaseCollector {
  private static final int MAX_CASES = 5000;
  private static final int MAX_TRIES = 16;
  private static final int HEAVY = 4096;
  private static final long MAX_WEIGHT = 4 << 20;

  private final Evaluator evaluator;
  private final Generator generator;
  private final Budget budget;

  private final UnaryOperator<JsonValue> stamp;
  private final Set<Case> cases = new LinkedHashSet<>();
  private long room = MAX_WEIGHT;

  /** The part of the room that long strings and lists may take, lest they crowd out the rest. */
  private long roomForHeavy = MAX_WEIGHT / 2;

  private long lightest = TextLength.MAX;
  private boolean full;
  private boolean truncated;

  CaseCollector(
      Evaluator evaluator, Generator generator, UnaryOperator<JsonValue> stamp, Budget budget) {

    this.evaluator = evaluator;
    this.generator = generator;
    this.budget = budget;

    this.stamp = stamp;
  }

  boolean isFull() {
    return full;
  }

  Cases cases(boolean cutShort) {
    return new Cases(List.copyOf(cases), full || truncated || cutShort);
  }

  /** Whether the whole instance is valid with this value at the location. */
  boolean fits(CaseLocation here, JsonValue value) {
    JsonValue instance = here.embed(value);
    return weigh(instance) <= TextLength.MAX && evaluator.accepts(instance, budget);
  }

  /** The first value of a search that fits the location. A few misfits stop the search. */
  Optional<JsonValue> fitting(
      CaseLocation here, Function<Predicate<JsonValue>, Optional<JsonValue>> search) {
    List<JsonValue> misfits = new ArrayList<>();
    return search
        .apply(value -> fits(here, value) || (misfits.add(value) && misfits.size() >= MAX_TRIES))
        .filter(value -> misfits.size() < MAX_TRIES);
  }

  boolean valid(Case.Kind kind, CaseLocation here, Stream<? extends JsonValue> values) {
    return values
        .limit(MAX_TRIES)
        .filter(value -> generator.accepts(here.term(), value))
        .anyMatch(
            value ->
                keepValid(kind, here.pointer(), here.embed(value))
                    || here.rebuild(value, generator)
                        .filter(whole -> keepValid(kind, here.pointer(), whole))
                        .isPresent());
  }

  boolean invalid(Case.Kind kind, CaseLocation here, Stream<? extends JsonValue> values) {
    return invalid(kind, here, here.pointer(), values, Set.of());
  }

  /** As above, where the error must be of one of these keywords, if any, or of a union around. */
  boolean invalid(
      Case.Kind kind,
      CaseLocation here,
      String target,
      Stream<? extends JsonValue> values,
      Set<String> keywords) {
    return values
        .limit(MAX_TRIES)
        .anyMatch(value -> keepInvalid(kind, target, here.embed(value), keywords));
  }

  /** A case that tells something whichever way it is labelled. */
  boolean either(Case.Kind kind, CaseLocation here, String target, JsonValue value) {
    return keepValid(kind, target, here.embed(value))
        || invalid(kind, here, target, Stream.of(value), Set.of());
  }

  private boolean keepValid(Case.Kind kind, String target, JsonValue proposed) {
    JsonValue instance = stamped(target, proposed);
    long weight = weigh(instance);
    return weight <= TextLength.MAX
        && evaluator.accepts(instance, budget)
        && keep(new Case(kind, target, target, null, true, instance), weight);
  }

  private boolean keepInvalid(
      Case.Kind kind, String target, JsonValue proposed, Set<String> keywords) {
    JsonValue instance = stamped(target, proposed);
    long weight = weigh(instance);
    if (weight > TextLength.MAX
        || !(evaluator.check(instance, false, budget) instanceof Verdict.Rejected rejected)
        || rejected.errors().size() > 1
        || rejected.truncated()) {
      return false;
    }
    Violation error = rejected.errors().get(0);
    String keyword = requireNonNull(error.keyword());
    return (keywords.isEmpty()
            || keywords.contains(keyword)
            || keyword.equals("anyOf")
            || keyword.equals("oneOf"))
        && keep(new Case(kind, target, error.pointer(), keyword, false, instance), weight);
  }

  private JsonValue stamped(String target, JsonValue instance) {
    return target.equals(CaseVersions.POINTER) ? instance : stamp.apply(instance);
  }

  private long weigh(JsonValue instance) {
    return TextLength.of(instance, budget);
  }

  private boolean keep(Case found, long weight) {
    if (cases.contains(found)) {
      return true;
    }
    lightest = Math.min(lightest, weight);
    if (weight > HEAVY + 2 * lightest) {
      if (weight > roomForHeavy) {
        truncated = true;
        return false;
      }
      roomForHeavy -= weight;
    }
    room -= weight + found.target().length() + found.pointer().length();
    full |= cases.size() == MAX_CASES || room < 0;
    if (!full) {
      cases.add(found);
    }
    return true;
  }
}
