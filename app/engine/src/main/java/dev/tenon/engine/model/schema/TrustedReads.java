package dev.tenon.engine.model.schema;

import dev.tenon.api.TrustedSchemas;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Notes which trusted schemas one admission has read. Only that admission's thread adds to it. */
public final class TrustedReads implements TrustedSchemas {
  private final TrustedSchemas store;
  private final Map<String, Optional<JsonValue>> answers = new LinkedHashMap<>();

  public TrustedReads(TrustedSchemas store) {
    this.store = store;
  }

  @Override
  public Optional<JsonValue> find(String uri) {
    return Identifiers.isRegistrable(uri)
        ? answers.computeIfAbsent(uri, store::find)
        : Optional.empty();
  }

  /** The schemas that were read, by URI. */
  public JsonObject schemas() {
    Map<String, JsonValue> found = new LinkedHashMap<>();
    answers.forEach((uri, answer) -> answer.ifPresent(schema -> found.put(uri, schema)));
    return Trees.object(found);
  }

  /** What the store said to each URI that was asked for, also where it had no schema. */
  public Map<String, Optional<JsonValue>> answers() {
    return Map.copyOf(answers);
  }

  /** The source with those schemas among its own resources, so that it needs the store no more. */
  public SchemaSource into(SchemaSource source) {
    Map<String, JsonValue> resources = new LinkedHashMap<>(source.resources());
    schemas().forEach(resources::putIfAbsent);
    return source.with(source.schema(), Trees.object(resources)).trusting(TrustedSchemas.NONE);
  }
}
