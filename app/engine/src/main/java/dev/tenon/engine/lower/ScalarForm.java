package dev.tenon.engine.lower;

import static java.util.Objects.requireNonNullElse;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import dev.tenon.engine.schema.Types;
import dev.tenon.spi.Place;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A string, number, boolean or null, which travels as itself unless it is a literal with an alias.
 */
final class ScalarForm extends Form {
  private final Types types;
  private final Kind kind;
  final Map<String, JsonValue> constraints = new LinkedHashMap<>();

  /** The listed values as the vendor sees them, by key; empty if any value of the type will do. */
  final Map<String, JsonValue> literals = new LinkedHashMap<>();

  /** The strings that need an alias, and back. */
  final Map<JsonValue, JsonValue> aliases = new LinkedHashMap<>();

  final Map<JsonValue, JsonValue> originals = new HashMap<>();

  /** The listed strings by their lower case, for a vendor that may change it. */
  final Map<String, List<JsonValue>> byLowerCase = new HashMap<>();

  /** Whether the vendor is given the literals. They decode the same either way. */
  boolean listed = true;

  ScalarForm(Set<Schema> atoms, Types types) {
    super(atoms);
    this.types = types;
    this.kind = types.kinds().get(0);
  }

  @Override
  Types carries() {
    return types;
  }

  @Override
  Kind wire() {
    return kind;
  }

  @Override
  boolean describes(JsonValue value, Trip trip) {
    return fits(aliases.getOrDefault(value, value), trip);
  }

  @Override
  JsonValue encode(JsonValue value, Place place, Trip trip) {
    return aliases.getOrDefault(value, value);
  }

  @Override
  JsonValue decode(JsonValue wire, Place place, Trip trip) {
    if (originals.isEmpty() && byLowerCase.isEmpty()) {
      return wire;
    }
    JsonValue literal = fits(wire, trip) ? wire : requireNonNullElse(inOtherCase(wire), wire);
    return originals.getOrDefault(literal, literal);
  }

  @Override
  boolean fits(JsonValue wire, Trip trip) {
    return literals.isEmpty() || literals.containsKey(Trees.key(wire));
  }

  @Override
  int likeness(JsonValue wire, Trip trip) {
    return fits(wire, trip) || inOtherCase(wire) != null ? 1 : 0;
  }

  private @Nullable JsonValue inOtherCase(JsonValue wire) {
    List<JsonValue> matches =
        wire instanceof JsonString text
            ? byLowerCase.get(text.getString().toLowerCase(Locale.ROOT))
            : null;
    return matches != null && matches.size() == 1 ? matches.get(0) : null;
  }
}
