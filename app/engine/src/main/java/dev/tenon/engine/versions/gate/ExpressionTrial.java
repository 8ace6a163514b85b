package dev.tenon.engine.versions.gate;

import dev.tenon.api.Pointers;
import dev.tenon.engine.base.json.EditedCopies;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.engine.versions.migrate.PathOutcome;
import dev.tenon.engine.versions.migrate.StepExpression;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tries what paths alone do not show: the values that expressions read, and the places that steps
 * work at in each case that their conditions tell apart.
 */
final class ExpressionTrial {
  private static final int VALUES = 8;

  private final List<StepExpression> expressions;
  private final ExpressionInputs inputs;
  private final Generator generator;
  private final NewConstraints demands;
  private final Map<String, JsonValue> applied;
  private final Predicate<JsonValue> strands;

  /**
   * The test is given whole instances of the old version.
   *
   * @param applied by step, the first instance so far in which it found something to work on
   */
  ExpressionTrial(
      List<StepExpression> expressions,
      ExpressionInputs inputs,
      Generator generator,
      NewConstraints demands,
      Map<String, JsonValue> applied,
      Predicate<JsonValue> strands) {
    this.expressions = expressions;
    this.inputs = inputs;
    this.generator = generator;
    this.demands = demands;
    this.applied = applied;
    this.strands = strands;
  }

  /** For a container that steps work in. */
  boolean strandsIn(OldPlace container, Kind kind) {
    return (kind == Kind.OBJECT
            && inputs.cases(container).stream().anyMatch(each -> strandsEdited(each, true)))
        || expressions.stream().anyMatch(each -> strandsRead(container, kind, each, 0));
  }

  private boolean strandsRead(OldPlace container, Kind kind, StepExpression expression, int depth) {
    for (OldPlace part : inputs.readIn(container, kind, expression)) {
      List<JsonValue> some = values(part);
      List<JsonValue> values =
          Stream.of(
                  some,
                  ExpressionInputs.constants(expression),
                  ExtremeValues.near(some),
                  ExtremeValues.far(some))
              .flatMap(List::stream)
              .toList();
      // The smallest instance that holds a value may give the step nothing to work on.
      JsonValue host = applied.get(expression.origin());
      if (strandsWith(part, values.stream())
          || (host != null
              && values.stream()
                  .flatMap(value -> placed(host, part.path(), value).stream())
                  .anyMatch(strands))
          || (depth < ExpressionInputs.MAX_DEPTH
              && containers(part)
                  .anyMatch(inner -> strandsRead(part, inner, expression, depth + 1)))) {
        return true;
      }
    }
    return false;
  }

  /** The host with the value at a path, if it has the containers on the way. It may be invalid. */
  private static Optional<JsonValue> placed(
      @Nullable JsonValue host, List<String> path, JsonValue value) {
    if (path.isEmpty()) {
      return Optional.of(value);
    }
    JsonValue child = Pointers.step(host, path.get(0));
    return host == null || (child == null && !(host instanceof JsonObject))
        ? Optional.empty()
        : placed(child, path.subList(1, path.size()), value)
            .map(inner -> EditedCopies.with(host, path.get(0), inner));
  }

  private boolean strandsEdited(OldPlace place, boolean isTouched) {
    PathOutcome fate = inputs.fateIfRun(place);
    if (!isTouched && fate.outcome() == PathOutcome.Outcome.INTACT) {
      return false;
    }
    if (strandsWith(place, Stream.concat(values(place).stream(), fate.mentioned().stream()))) {
      return true;
    }
    if (fate.edits().isEmpty()) {
      // The value may arrive as it is, at its old place or at its new one.
      return strandsWith(
          place,
          Stream.of(place.path(), fate.path())
              .distinct()
              .flatMap(path -> demands.possible(path).stream())
              .flatMap(demand -> generator.example(place.term().and(Term.not(demand))).stream()));
    }
    return containers(place)
        .flatMap(kind -> inputs.parts(place, kind).stream())
        .anyMatch(part -> strandsEdited(part, isMoved(part, fate)));
  }

  private boolean isMoved(OldPlace part, PathOutcome parent) {
    String token = part.path().get(part.path().size() - 1);
    return !inputs.fateIfRun(part).path().equals(PathOutcome.child(parent.path(), token))
        || parent.edits().contains(List.of(token));
  }

  private Stream<Kind> containers(OldPlace place) {
    return generator.typing().meant(place.term()).kinds().stream().filter(Kind::isContainer);
  }

  private List<JsonValue> values(OldPlace place) {
    return place.values(generator, VALUES);
  }

  private boolean strandsWith(OldPlace place, Stream<JsonValue> values) {
    return place.instances(values, generator).anyMatch(strands);
  }
}
