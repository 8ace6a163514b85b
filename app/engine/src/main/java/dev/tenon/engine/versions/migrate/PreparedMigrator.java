package dev.tenon.engine.versions.migrate;

import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.limits.StackGuard;
import jakarta.json.JsonValue;

/** Migrates any number of instances to one target. Safe to share between threads. */
public record PreparedMigrator(
    Migrator migrator, VersionChain versionChain, MigrateOptions options, JsonReader reader)
    implements PreparedMigration {
  @Override
  public Verdict migrate(JsonValue instance) {
    return migrate(MigrationInput.of(instance));
  }

  @Override
  public Verdict migrate(byte[] json) {
    return migrate(new MigrationInput(reader.read(json), json.length, true, null));
  }

  @Override
  public Verdict convert(byte[] json, Runnable onLoss) {
    Verdict verdict = migrate(new MigrationInput(reader.read(json), json.length, false, onLoss));
    if (!(verdict instanceof Verdict.Migrated acrossFork)) {
      return verdict;
    }
    if (!acrossFork.lossless()) {
      onLoss.run();
    }
    return new Verdict.Accepted(acrossFork.instance(), null);
  }

  @Override
  public Verdict convert(byte[] json) {
    return migrate(new MigrationInput(reader.read(json), json.length, false, null));
  }

  private Verdict migrate(MigrationInput input) {
    return StackGuard.guarded(
        () -> migrator.migrate(versionChain, input, options, new Budget(reader.limits().work())));
  }
}
