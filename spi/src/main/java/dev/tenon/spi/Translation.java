package dev.tenon.spi;

import static java.util.Objects.requireNonNull;

import dev.tenon.api.Change;
import jakarta.json.JsonObject;
import java.util.List;
import java.util.stream.Stream;

/** A vendor's schema, how it differs from the contract's, and the way between their instances. */
public record Translation(JsonObject schema, List<Change> changes, Codec codec) {
  public Translation {
    requireNonNull(schema, "schema");
    requireNonNull(codec, "codec");
    changes = List.copyOf(changes);
  }

  /** This translation with further changes reported. */
  public Translation and(List<Change> more) {
    return new Translation(schema, Stream.concat(changes.stream(), more.stream()).toList(), codec);
  }
}
