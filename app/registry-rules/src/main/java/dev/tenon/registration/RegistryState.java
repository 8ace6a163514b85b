package dev.tenon.registration;

import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The registry as a {@link Registrar} reads it and adds to it. What is added is read back. */
public interface RegistryState {
  History history(String name);

  /** The contract that an entry stands for. */
  JsonObject contract(Entry entry);

  Optional<Claim> claim(String uri);

  Optional<JsonValue> schema(String uri);

  void add(Entry entry, byte @Nullable [] text);

  void add(Claim claim, JsonValue schema);
}
