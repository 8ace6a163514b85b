package dev.tenon.api;

import jakarta.json.JsonValue;
import java.util.Optional;

/** The schemas that a {@code $ref} may reach outside its contract, such as a registry's. */
@FunctionalInterface
public interface TrustedSchemas {
  TrustedSchemas NONE = uri -> Optional.empty();

  /** The schema with this {@code $id}, which comes without its fragment. */
  Optional<JsonValue> find(String uri);
}
