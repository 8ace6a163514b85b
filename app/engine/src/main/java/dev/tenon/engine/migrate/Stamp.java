package dev.tenon.engine.migrate;

import dev.tenon.engine.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** The {@code schema_version} member, in which an instance states its version. */
final class Stamp {
  static final String NAME = "schema_version";
  static final String POINTER = "/" + NAME;

  private Stamp() {}

  static @Nullable JsonValue of(JsonValue instance) {
    return instance instanceof JsonObject object ? object.get(NAME) : null;
  }

  static boolean states(JsonValue stamp, int version) {
    return Trees.same(Trees.JSON.createValue(version), stamp);
  }

  /** States the version if its schema has a place for that. A stale statement never stays. */
  static JsonValue set(JsonValue instance, Version version, Run run) {
    if (!version.declaresSchemaVersion() || !(instance instanceof JsonObject object)) {
      return strip(instance, run);
    }
    JsonValue number = Trees.JSON.createValue(version.contract().version());
    if (object.containsKey(NAME)) {
      return Containers.with(object, NAME, number, Spot.ROOT, run);
    }
    run.spend((long) Containers.COPY_COST * object.size());
    JsonObjectBuilder stamped = Trees.object().add(NAME, number);
    object.forEach(stamped::add);
    return stamped.build();
  }

  static JsonValue strip(JsonValue instance, Run run) {
    return of(instance) == null ? instance : Containers.with(instance, NAME, null, Spot.ROOT, run);
  }
}
