package dev.tenon.engine.versions.migrate;

import static dev.tenon.engine.versions.migrate.Samples.TENON;
import static dev.tenon.engine.versions.migrate.Samples.UP;
import static dev.tenon.engine.versions.migrate.Samples.json;
import static dev.tenon.engine.versions.migrate.Samples.up;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.text.Sha256;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MigratorTest {
  private static final String DOUBLE_EACH =
      "[{'op': 'each', 'path': '', 'steps': [{'op': 'scale', 'path': '', 'factor': 2}]}]";

  @Test
  void refusesVersionsThatAreNotOfOneContract() {
    JsonValue first = json("{'name': 'a', 'version': 1, 'schema': {}}");
    for (List<JsonValue> versions :
        List.of(
            List.<JsonValue>of(),
            List.of(first, json("{'name': 'b', 'version': 2, 'schema': {}}")),
            List.of(first, json("{'name': 'a', 'version': 1, 'schema': {'type': 'object'}}")))) {
      TenonException refusal =
          assertThrows(TenonException.class, () -> TENON.migrate(versions, json("{}"), UP));
      assertEquals(Code.INVALID_REQUEST, refusal.problem().code());
    }
  }

  @Test
  void fingerprintsTheCanonicalText() {
    String instance =
        "{'b': [1.50, 1E3, -0.0, 1e21, 12e19, 0.000001, -15e-8, 9007199254740993, 1e999999999],"
            + " 'a': '\\u00e9\\u001F\\n\\/\\ud83d\\ude00', 'B': {'z': null, '': true}}";
    String canonical =
        "{'B':{'':true,'z':null},'a':'é\\u001f\\n/😀','b':[1.5,1000,0,1e+21,120000000000000000000,"
            + "0.000001,-1.5e-7,9007199254740993,1e+999999999]}";
    assertEquals(
        new Verdict.Provenance(
            "job", 1, 2, Sha256.hex(canonical.replace('\'', '"').getBytes(UTF_8))),
        migrated("[]", instance).provenance());
  }

  @Test
  void rollbackFailsOnAnyEdit() {
    Verdict.Migrated migrated =
        migrated("[{'op': 'nullToAbsent', 'path': '/note'}]", "{'note': null, 'a': 1}");
    for (String edited : List.of("{'a': 2}", "{}", "{'a': 1, 'note': 'written since'}")) {
      assertThrows(JsonException.class, () -> Samples.rollBack(migrated, json(edited)));
    }
  }

  @Test
  void rollbackDoesNotRepeatALongKeyForEveryChange() {
    String instance = "{'" + "k".repeat(10_000) + "': " + list(10_000, "1") + "}";
    Verdict.Migrated migrated =
        migrated("[{'op': 'each', 'path': '', 'steps': " + DOUBLE_EACH + "}]", instance);
    assertTrue(migrated.rollback().toString().length() < 3 * instance.length());
    assertEquals(json(instance), Samples.rollBack(migrated, migrated.instance()));
  }

  @Test
  void sharesWhatItLeavesAlone() {
    JsonObject original = json("{'a': {'x': [1]}, 'list': [{'y': 1}]}").asJsonObject();
    JsonValue steps =
        json(
            "[{'op': 'move', 'from': '/a', 'path': '/b'},"
                + " {'op': 'each', 'path': '/list', 'steps': [{'op': 'remove', 'path': '/z'}]}]");
    Verdict.Migrated migrated =
        (Verdict.Migrated) TENON.migrate(Samples.versions(steps), original, UP);
    assertSame(original.get("a"), migrated.instance().asJsonObject().get("b"));
    assertSame(original.get("list"), migrated.instance().asJsonObject().get("list"));
  }

  @Test
  void nestsUpToTheDepthLimitAndNoFurther() {
    String wrap = "{'op': 'wrap', 'path': '/a'}";
    String move = "[{'op': 'move', 'from': '/a', 'path': '%s'}]";
    migrated(list(255, wrap), "{'a': 1}");
    migrated(move.formatted("/b".repeat(256)), "{'a': 1}");
    assertOverLimit("256 levels", up(TENON, list(256, wrap), "{'a': 1}"));
    assertOverLimit("256 levels", up(TENON, list(20_000, wrap), "{'a': 1}"));
    assertOverLimit("256 levels", up(TENON, move.formatted("/b".repeat(257)), "{'a': 1}"));
    assertOverLimit("256 levels", up(TENON, move.formatted("/b".repeat(50_000)), "{'a': 1}"));
  }

  @Test
  void refusesAResultPastTheSizeLimit() {
    String add =
        "[{'op': 'each', 'path': '', 'steps': [{'op': 'add', 'path': '/a', 'value': '%s'}]}]";
    assertOverLimit("bytes", up(TENON, add.formatted("x".repeat(100_000)), list(100_000, "{}")));

    // The result is [{"a":"…"}]: ten bytes, and three for each euro sign.
    Tenon small = Samples.engine(new Limits(1000, 256, 1000, 20, 1_000_000, 1 << 20));
    assertInstanceOf(Verdict.Migrated.class, up(small, add.formatted("€".repeat(330)), "[{}]"));
    assertOverLimit("1000 bytes", up(small, add.formatted("€".repeat(330) + "x"), "[{}]"));
  }

  @Test
  void refusesANumberPastTheLengthLimit() {
    assertOverLimit("1000 characters", up(TENON, DOUBLE_EACH, "[" + "9".repeat(1000) + "]"));
  }

  @Test
  void theWorkLimitBoundsTheContainersThatStepsMake() {
    Tenon tenon = Samples.engine(new Limits(8 << 20, 256, 1000, 20, 500_000, 1 << 20));
    for (String step : List.of("'wrap', 'path': ''", "'move', 'from': '', 'path': '/a'")) {
      String steps = "[{'op': 'each', 'path': '', 'steps': [{'op': " + step + "}]}]";
      assertInstanceOf(Verdict.Migrated.class, up(tenon, steps, list(3000, "1")));
      assertThrows(TenonException.class, () -> up(tenon, steps, list(7000, "1")));
    }
  }

  @Test
  void workGrowsInStepWithTheStepsOnAWideObject() {
    int count = 5000;
    String steps =
        IntStream.range(0, count)
            .mapToObj(index -> "{'op': 'add', 'path': '/a" + index + "', 'value': 1}")
            .toList()
            .toString();
    Tenon tenon = Samples.engine(new Limits(8 << 20, 256, 1000, 20, 100L * count, 1 << 20));
    assertInstanceOf(Verdict.Migrated.class, up(tenon, steps, "{}"));
  }

  @Test
  void followsManyAddsUnderOneParentBackWithoutTheirSquare() {
    int count = 5000;
    List<String> steps =
        IntStream.range(0, count)
            .mapToObj(index -> "{'op': 'add', 'path': '/p/a" + index + "', 'value': 1}")
            .toList();
    String all = "[{'op': 'move', 'from': '/old', 'path': '/p'}, " + String.join(", ", steps) + "]";
    Migration migration = Migration.read(json(all).asJsonArray(), Plugins.of());
    Version older =
        (Version)
            TENON.admit(
                json(
                    "{'name': 'a', 'schema': {'properties': {'old': {'properties': {'a4999': {}}}}}}"));
    DeclaredAdds declared =
        migration.declaredIn(
            requireNonNull(older.schema()),
            new Limits(8 << 20, 256, 1000, 20, 1000L * count, 1 << 20));
    assertTrue(declared.contains((AddStep) migration.steps().get(count)));
    assertFalse(declared.contains((AddStep) migration.steps().get(count - 1)));
  }

  @Test
  void workGrowsInStepWithTheData() {
    for (int items : new int[] {10_000, 100_000}) {
      Tenon tenon = Samples.engine(new Limits(8 << 20, 256, 1000, 20, 50L * items, 1 << 20));
      assertInstanceOf(Verdict.Migrated.class, up(tenon, DOUBLE_EACH, list(items, "1")));
      TenonException refusal =
          assertThrows(TenonException.class, () -> up(tenon, DOUBLE_EACH, list(3 * items, "1")));
      assertEquals(Code.LIMIT_EXCEEDED, refusal.problem().code());
    }
  }

  @Test
  void readsAVersionThroughItsLastDayInUtc() {
    assertInstanceOf(Verdict.Migrated.class, at("2030-06-30T23:59:59Z"));
    assertEquals(Code.VERSION_RETIRED, ((Verdict.Rejected) at("2030-07-01T00:00:00Z")).getCode());
  }

  /** The engine keeps its own clock, so this goes to the migrator directly. */
  private static Verdict at(String time) {
    JsonValue contract = json("{'name': 'a', 'schema': {}, 'readableUntil': '2030-06-30'}");
    Clock clock = Clock.fixed(Instant.parse(time), ZoneId.of("Asia/Tokyo"));
    List<Version> versions = List.of((Version) TENON.admit(contract));
    return new Migrator(Limits.DEFAULTS, clock)
        .migrate(
            new VersionChain(versions, List.of()),
            MigrationInput.of(json("{}")),
            UP,
            new Budget(1000));
  }

  private static Verdict.Migrated migrated(String steps, String instance) {
    return assertInstanceOf(Verdict.Migrated.class, up(TENON, steps, instance));
  }

  private static String list(int count, String item) {
    return "[" + String.join(",", Collections.nCopies(count, item)) + "]";
  }

  private static void assertOverLimit(String limit, Verdict verdict) {
    Violation error = assertInstanceOf(Verdict.Rejected.class, verdict).errors().get(0);
    assertEquals(Code.LIMIT_EXCEEDED, error.code());
    assertTrue(error.message().contains(limit), error.message());
  }
}
