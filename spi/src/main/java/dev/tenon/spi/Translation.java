package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Change;
import jakarta.json.JsonObject;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A vendor's schema, how it differs from the contract's, and the way between their instances.
 *
 * @param standard the vendor's schema in Draft 2020-12, by which the engine checks it, checks
 *     encoded instances and repairs answers. Null leaves those checks out
 */
public record Translation(
    JsonObject schema, List<Change> changes, Codec codec, @Nullable JsonObject standard) {
  public Translation {
    requireNonNull(schema, "schema");
    requireNonNull(codec, "codec");
    changes = List.copyOf(changes);
  }

  /** For a schema that is Draft 2020-12. */
  public Translation(JsonObject schema, List<Change> changes, Codec codec) {
    this(schema, changes, codec, schema);
  }

  /** This translation with further changes reported. */
  public Translation and(List<Change> more) {
    return new Translation(
        schema, Stream.concat(changes.stream(), more.stream()).toList(), codec, standard);
  }

  /** This translation with its schema in the vendor's own language, which must mean the same. */
  public Translation writtenAs(JsonObject own) {
    return new Translation(own, changes, codec, standard);
  }
}
