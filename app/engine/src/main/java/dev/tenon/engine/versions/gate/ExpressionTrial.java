package dev.tenon.engine.versions.gate;

import java.util.function.Predicate;

import dev.tenon.engine.versions.migrate.PathOutcome;

import dev.tenon.engine.base.json.Kind;

import dev.tenon.engine.model.generate.Generator;

import dev.tenon.engine.model.shape.Term;

import java.util.stream.Stream;

import java.util.List;

import jakarta.json.JsonValue;

/**
 * Tries what paths alone do not show: the values that expressions read, and the places that steps
 * work at in each case that their conditions tell apart.
 */
final class ExpressionTrial {
  private static final int VALUES = 8;

  private final ExpressionInputs inputs;
  private final Generator generator;
  private final NewConstraints demands;
  private final Predicate<JsonValue> strands;

  /** The test is given whole instances of the old version. */
  ExpressionTrial(ExpressionInputs inputs, Generator generator, NewConstraints demands, Predicate<JsonValue> strands) {
    this.inputs = inputs;
    this.generator = generator;
    this.demands = demands;
    this.strands = strands;
  }

  /** For a container that steps work in. */
  boolean strandsIn(OldPlace container, Kind kind) {
    return strandsRead(container, kind, 0)
        || (kind == Kind.OBJECT && inputs.cases(container).stream().anyMatch(each -> strandsEdited(each, true)));
  }

  private boolean strandsRead(OldPlace container, Kind kind, int depth) {
    for (OldPlace part : inputs.readIn(container, kind)) {
      List<JsonValue> values = values(part);
      if (Stream.of(values, inputs.constants(), ExtremeValues.near(values), ExtremeValues.far(values))
              .anyMatch(some -> strandsWith(part, some.stream()))
          || (depth < ExpressionInputs.MAX_DEPTH
              && containers(part).anyMatch(inner -> strandsRead(part, inner, depth + 1)))) {
        return true;
      }
    }
    return false;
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
