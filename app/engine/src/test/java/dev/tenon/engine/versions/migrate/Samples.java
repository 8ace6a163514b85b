package dev.tenon.engine.versions.migrate;

import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Tenon;
import dev.tenon.api.Verdict;
import dev.tenon.engine.Engine;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonStructure;
import jakarta.json.JsonValue;
import java.util.List;

/** What the migration tests share. */
final class Samples {
  static final Tenon TENON = engine(Limits.DEFAULTS);
  static final MigrateOptions UP = new MigrateOptions(1, false, false);
  static final MigrateOptions DOWN = new MigrateOptions(2, false, false);

  private static final JsonReader READER = new JsonReader(Limits.DEFAULTS);

  private Samples() {}

  static Tenon engine(Limits limits) {
    return new Engine(limits, Plugins.of());
  }

  /** Reads JSON in which apostrophes stand for quotation marks. */
  static JsonValue json(String text) {
    return READER.read(text.replace('\'', '"'));
  }

  /** Two versions that accept anything, with the steps between them. */
  static List<JsonValue> versions(JsonValue steps) {
    return List.of(
        json("{'name': 'job', 'version': 1, 'schema': {}}"),
        json("{'name': 'job', 'version': 2, 'schema': {}, 'migration': " + steps + "}"));
  }

  static Verdict up(Tenon tenon, String steps, String instance) {
    return tenon.migrate(versions(json(steps)), json(instance), UP);
  }

  static JsonValue rollBack(Verdict.Migrated migrated, JsonValue current) {
    return Trees.JSON.createPatch(migrated.rollback()).apply((JsonStructure) current);
  }
}
