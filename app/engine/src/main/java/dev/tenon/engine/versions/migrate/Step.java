package dev.tenon.engine.versions.migrate;

import jakarta.json.JsonValue;
import java.util.List;
import java.util.stream.Stream;

/**
 * A pure change to a value, with its inverse. Both share whatever they leave alone, and return the
 * very value they were given if they change nothing. Unless the inverse is sure to undo what {@link
 * #up} did, that calls {@link MigrationRun#mayNotReturn}.
 */
interface Step {
  /** Where the step is written in its contract. */
  String origin();

  JsonValue up(JsonValue root, ValueLocation spot, MigrationRun run);

  JsonValue down(JsonValue root, ValueLocation spot, MigrationRun run);

  /** What the step makes of a place on the way up. */
  PathOutcome follow(PathOutcome pathOutcome);

  /** Where the reverse of the step takes a place. It is dropped if it had no place before. */
  default PathOutcome followBack(PathOutcome pathOutcome) {
    return follow(pathOutcome);
  }

  /** The members that the step may bring into being. */
  default Stream<WrittenPath> writes() {
    return Stream.empty();
  }

  /** Where the step may give different values one result. A plugin's function cannot say. */
  default Stream<MergedValues> merges() {
    return Stream.empty();
  }

  /** The step changes nothing outside these, and only its expressions read there. */
  List<StepPath> reach();

  /** The origins of the steps here that have a path. */
  default Stream<String> origins() {
    return Stream.of(origin());
  }

  /** Whether the step nests the whole value in another, or hoists a part to take its place. */
  default boolean movesRoot() {
    return false;
  }

  /** The expressions here. They may read anything, also outside {@link #reach}. */
  default Stream<StepExpression> expressions() {
    return Stream.empty();
  }

  /** Whether only an instance can tell all that the step does. */
  default boolean dependsOnData() {
    return expressions().findAny().isPresent();
  }

  /** The step as it is where every {@code when} holds. */
  default Step unconditional() {
    return this;
  }

  /** A step that works at one path. */
  interface AtPath extends Step {
    StepPath path();

    @Override
    default List<StepPath> reach() {
      return List.of(path());
    }
  }
}
