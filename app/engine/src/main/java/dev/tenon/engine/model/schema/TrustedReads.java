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
  private final Map<String, JsonValue> found = new LinkedHashMap<>();

  public TrustedReads(TrustedSchemas store) {
    this.store = store;
  }

  @Override
  public Optional<JsonValue> find(String uri) {
    return Identifiers.isRegistrable(uri)
        ? Optional.ofNullable(found.computeIfAbsent(uri, key -> store.find(key).orElse(null)))
        : Optional.empty();
  }

  /** The schemas that were read, by URI. */
  public JsonObject schemas() {
    return Trees.object(found);
  }

  /** The source with those schemas among its own resources, so that it needs the store no more. */
  public SchemaSource into(SchemaSource source) {
    Map<String, JsonValue> resources = new LinkedHashMap<>(source.resources());
    found.forEach(resources::putIfAbsent);
    return source.with(source.schema(), Trees.object(resources)).trusting(TrustedSchemas.NONE);
  }
}
