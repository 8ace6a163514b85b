package dev.tenon.engine.versions.migrate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Code;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.PreparedMigration;
import dev.tenon.api.Release;
import dev.tenon.api.Verdict;
import dev.tenon.engine.Engine;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Version 1 has {@code a}, and each later one renames what it follows to a letter of its own. */
class PreparedMigratorTest {
  private static final Engine ENGINE = new Engine(Limits.DEFAULTS, Plugins.load());

  private static JsonValue json(String text) {
    return ENGINE.parse(text.replace('\'', '"').getBytes(UTF_8));
  }

  private static char letter(int version) {
    return (char) ('a' + version - 1);
  }

  private static Release release(int version, int follows, boolean withdrawn, String more) {
    String contract =
        "{'name':'n','version':%d,'schema':{'properties':{'schema_version':{'const':%d},'%s':{'maximum':%d}},'required':['%s']},'migration':[%s]%s}"
            .formatted(
                version,
                version,
                letter(version),
                withdrawn ? 5 : 9,
                letter(version),
                follows == 0
                    ? ""
                    : "{'op':'move','from':'/%s','path':'/%s'}"
                        .formatted(letter(follows), letter(version)),
                more);
    return new Release(ENGINE.admit(json(contract)), follows, withdrawn);
  }

  private static JsonValue data(int version, int value) {
    return json("{'schema_version':%d,'%s':%d}".formatted(version, letter(version), value));
  }

  private static Verdict migrate(List<Release> history, int to, JsonValue instance) {
    return prepared(history, to).migrate(instance);
  }

  private static PreparedMigration prepared(List<Release> history, int to) {
    List<Release> ordered = new ArrayList<>(history);
    ordered.add(ordered.remove(to - 1));
    return ENGINE.migrations(ordered, MigrateOptions.DEFAULTS);
  }

  @Test
  void dataGetsFromAnyVersionToAnyThatIsNotWithdrawnAndRollsBack() {
    Random random = new Random(4);
    for (int round = 0; round < 40; round++) {
      List<Release> history = new ArrayList<>();
      for (int version = 1; version <= 6; version++) {
        history.add(
            release(
                version,
                version == 1 ? 0 : 1 + random.nextInt(version - 1),
                random.nextInt(3) == 0,
                ""));
      }
      for (Release from : history) {
        for (Release to : history) {
          // Withdrawn versions take at most 5, so 7 shows that those on the way are passed over.
          int value = from.withdrawn() ? 5 : 7;
          JsonValue original = data(from.number(), value);
          Verdict verdict = migrate(history, to.number(), original);
          if (to.withdrawn()) {
            assertEquals(Code.UNKNOWN_VERSION, ((Verdict.Rejected) verdict).getCode());
            continue;
          }
          Verdict.Migrated migrated =
              assertInstanceOf(Verdict.Migrated.class, verdict, verdict::toString);
          assertEquals(data(to.number(), value), migrated.instance());
          assertEquals(
              List.of(from.number(), to.number()),
              List.of(migrated.provenance().from(), migrated.provenance().to()));
          assertTrue(migrated.lossless());
          assertEquals(
              new Verdict.Accepted(migrated.instance(), null),
              prepared(history, to.number()).convert(JsonValues.bytes(original)));
          assertEquals(
              new Verdict.Accepted(original, null),
              ENGINE.rollback(JsonValues.bytes(migrated.toJson())));
          assertEquals(
              original,
              Trees.JSON
                  .createPatch(migrated.rollback())
                  .apply(migrated.instance().asJsonObject()));
        }
      }
    }
  }

  @Test
  void onlyTheEndsOfTheWayMustNotBeRetired() {
    String retired = ",'readableUntil':'2020-01-01'";
    Release third = release(3, 1, false, "");
    assertInstanceOf(
        Verdict.Migrated.class,
        migrate(
            List.of(release(1, 0, false, retired), release(2, 1, true, ""), third), 3, data(2, 1)));
    Verdict verdict =
        migrate(
            List.of(release(1, 0, false, ""), release(2, 1, true, retired), third), 3, data(2, 1));
    assertEquals(Code.VERSION_RETIRED, ((Verdict.Rejected) verdict).getCode());
  }

  @Test
  void aWithdrawnSourceIsCheckedAndAFutureOneRefused() {
    List<Release> history =
        List.of(release(1, 0, false, ""), release(2, 1, true, ""), release(3, 1, false, ""));
    assertEquals(
        Verdict.Stage.SOURCE, ((Verdict.Rejected) migrate(history, 3, data(2, 6))).stage());
    assertEquals(
        Code.UNKNOWN_VERSION, ((Verdict.Rejected) migrate(history, 3, data(4, 1))).getCode());
  }
}
