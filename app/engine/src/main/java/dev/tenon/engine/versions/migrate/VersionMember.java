package dev.tenon.engine.versions.migrate;

import static dev.tenon.api.Contract.VERSION_MEMBER;

import dev.tenon.engine.base.json.FlatObject;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonNumber;
import jakarta.json.JsonValue;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code schema_version} member, in which an instance states its version. */
public final class VersionMember {
  static final String POINTER = "/" + VERSION_MEMBER;

  static final StepPath ROUTE = new StepPath(List.of(VERSION_MEMBER));

  private static final int MOST_CHARACTERS = 32;

  private VersionMember() {}

  public static @Nullable JsonValue of(JsonValue instance) {
    FlatObject object = Containers.object(instance);
    return object == null ? null : object.get(VERSION_MEMBER);
  }

  static boolean states(JsonValue stamp, int version) {
    return stamp instanceof JsonNumber number
        && number.bigDecimalValue().compareTo(BigDecimal.valueOf(version)) == 0;
  }

  static boolean isReachedBy(StepPath route) {
    return route.isRoot() || route.token(0).equals(VERSION_MEMBER);
  }

  /** Whether the instance has a stamp just if {@link #set} would give it one. */
  static boolean isAsSet(JsonValue instance, Version version) {
    FlatObject object = Containers.object(instance);
    return object == null || object.containsKey(VERSION_MEMBER) == version.declaresSchemaVersion();
  }

  /** States the version if its schema has a place for that. A stale statement never stays. */
  static JsonValue set(JsonValue instance, Version version, MigrationRun run) {
    FlatObject object = version.declaresSchemaVersion() ? Containers.object(instance) : null;
    if (object == null) {
      return strip(instance, run);
    }
    JsonValue number = Trees.number(version.contract().version());
    run.spend((long) Containers.COPY_COST * object.size());
    run.grows(MOST_CHARACTERS);
    int index = object.indexOf(VERSION_MEMBER);
    return index < 0 ? object.inserting(0, VERSION_MEMBER, number) : object.with(index, number);
  }

  static JsonValue strip(JsonValue instance, MigrationRun run) {
    return of(instance) == null
        ? instance
        : Containers.with(instance, VERSION_MEMBER, null, ValueLocation.ROOT, run);
  }
}
