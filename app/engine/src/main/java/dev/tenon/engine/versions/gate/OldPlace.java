package dev.tenon.engine.versions.gate;

import dev.tenon.engine.model.shape.Term;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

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
    boolean touched) {}
