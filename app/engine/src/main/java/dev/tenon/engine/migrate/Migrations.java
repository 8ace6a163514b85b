package dev.tenon.engine.migrate;

import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Verdict;
import dev.tenon.engine.json.Budget;
import dev.tenon.engine.json.Deep;
import dev.tenon.engine.json.JsonReader;
import jakarta.json.JsonValue;

/** Migrates any number of instances to one target. Safe to share between threads. */
public record Migrations(
    Migrator migrator, Lineage lineage, MigrateOptions options, JsonReader reader)
    implements PreparedMigration {
  @Override
  public Verdict migrate(JsonValue instance) {
    return migrate(Cargo.of(instance));
  }

  @Override
  public Verdict migrate(byte[] json) {
    return migrate(new Cargo(reader.read(json), json.length, true, null));
  }

  @Override
  public Verdict convert(byte[] json, Runnable onLoss) {
    Verdict verdict = migrate(new Cargo(reader.read(json), json.length, false, onLoss));
    if (!(verdict instanceof Verdict.Migrated acrossFork)) {
      return verdict;
    }
    if (!acrossFork.lossless()) {
      onLoss.run();
    }
    return new Verdict.Accepted(acrossFork.instance(), null);
  }

  private Verdict migrate(Cargo cargo) {
    return Deep.guarded(
        () -> migrator.migrate(lineage, cargo, options, new Budget(reader.limits().work())));
  }
}
