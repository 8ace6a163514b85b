package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Contract;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** One version of a contract, ready to judge instances. */
public interface Version {
  Contract contract();

  /** The steps from the version before to this one. */
  Migration migration();

  /** Checks an instance as it stands, with no decoding or repair. */
  Verdict check(JsonValue instance, boolean revealKeys, Budget budget);

  /** The schema that data has here. Without one, the reverse of {@code add} keeps nothing. */
  @Nullable LoadedSchema schema();

  /** Whether the schema names a {@code schema_version} member of the root. */
  boolean declaresSchemaVersion();

  /** Whether {@link #check} refuses all that the contract's schema does. */
  default boolean checksSchema() {
    return true;
  }
}
