package dev.tenon.engine.versions.gate;

import dev.tenon.engine.model.generate.Generator;
import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A member or item of the old version, or its root.
 *
 * @param holding makes a whole instance that has a value there
 * @param touched whether a step names the place
 */
record OldPlace(
    List<String> path,
    Term term,
    Function<JsonValue, Optional<JsonValue>> holding,
    boolean touched) {
  /** Every listed value, or else so many of each kind. */
  List<JsonValue> values(Generator generator, int count) {
    List<JsonValue> listed = generator.typing().literals(term);
    return listed != null
        ? listed
        : generator.typing().meant(term).kinds().stream()
            .flatMap(kind -> generator.candidates(term, kind, count).stream())
            .toList();
  }

  /** A whole instance for each of the values that may stand here. */
  Stream<JsonValue> instances(Stream<JsonValue> values, Generator generator) {
    return values
        .filter(value -> generator.accepts(term, value))
        .flatMap(value -> holding.apply(value).stream());
  }
}
