package dev.tenon.engine;

import dev.tenon.api.Caller;
import dev.tenon.api.Contract;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.verdict.rules.BusinessRules;
import dev.tenon.engine.versions.migrate.Migration;
import dev.tenon.engine.versions.migrate.Version;
import jakarta.json.JsonValue;
import org.jspecify.annotations.Nullable;

/** A version whose check goes on to the business rules once the schema has passed. */
record VersionWithRules(Version plain, BusinessRules rules, Caller caller) implements Version {
  @Override
  public Contract contract() {
    return plain.contract();
  }

  @Override
  public Migration migration() {
    return plain.migration();
  }

  @Override
  public Verdict check(JsonValue instance, boolean revealKeys, Budget budget) {
    Verdict verdict = plain.check(instance, revealKeys, budget);
    return verdict instanceof Verdict.Rejected ? verdict : rules.check(instance, caller, budget);
  }

  @Override
  public @Nullable LoadedSchema schema() {
    return plain.schema();
  }

  @Override
  public boolean declaresSchemaVersion() {
    return plain.declaresSchemaVersion();
  }
}
