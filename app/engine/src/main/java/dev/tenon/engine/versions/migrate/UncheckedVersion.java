package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Contract;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** A version that data only passes, and is not checked against. */
record UncheckedVersion(
    Contract contract,
    Migration migration,
    @Nullable LoadedSchema schema,
    boolean declaresSchemaVersion)
    implements Version {
  /** For a version whose steps are still needed to reach the next. */
  static Version withSteps(Version version) {
    return new UncheckedVersion(
        version.contract(), version.migration(), version.schema(), version.declaresSchemaVersion());
  }

  /** For a version that the next does not follow. It leaves the data, and its stamp, alone. */
  static Version withoutSteps(Version version, Version followed, Version next) {
    return new UncheckedVersion(
        version.contract(), Migration.NONE, followed.schema(), next.declaresSchemaVersion());
  }

  @Override
  public Verdict check(JsonValue instance, boolean revealKeys, Budget budget) {
    return Verdict.Accepted.PLAIN;
  }

  @Override
  public boolean checksSchema() {
    return false;
  }
}
