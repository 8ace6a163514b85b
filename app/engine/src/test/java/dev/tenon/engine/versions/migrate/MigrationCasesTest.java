package dev.tenon.engine.versions.migrate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.JsonValues;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Runs the cases under {@code src/test/resources/migrate}. Results are compared as text. */
class MigrationCasesTest {
  @TestFactory
  List<DynamicTest> cases() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/migrate"))) {
      for (Path file : files.sorted().toList()) {
        for (JsonValue value : Samples.TENON.parse(Files.readAllBytes(file)).asJsonArray()) {
          JsonObject group = value.asJsonObject();
          List<JsonValue> versions =
              group.containsKey("versions")
                  ? group.getJsonArray("versions")
                  : Samples.versions(group.get("migration"));
          for (JsonValue each : group.getJsonArray("cases")) {
            String name = group.getString("about") + ": " + each;
            tests.add(DynamicTest.dynamicTest(name, () -> run(versions, each.asJsonObject())));
          }
        }
      }
    }
    return tests;
  }

  private static void run(List<JsonValue> versions, JsonObject test) {
    Integer from = test.containsKey("from") ? test.getInt("from") : null;
    MigrateOptions options =
        new MigrateOptions(
            from, test.getBoolean("allowLoss", false), test.getBoolean("revealKeys", false));
    Verdict verdict =
        Samples.TENON.migrate(endingAt(test.getInt("to"), versions), test.get("instance"), options);
    if (test.containsKey("rejected")) {
      checkRejection(test, assertInstanceOf(Verdict.Rejected.class, verdict, test::toString));
    } else {
      checkResult(
          versions, test, assertInstanceOf(Verdict.Migrated.class, verdict, test + " " + verdict));
    }
  }

  private static void checkRejection(JsonObject test, Verdict.Rejected rejected) {
    List<String> found =
        List.of(
            rejected.getCode().name().toLowerCase(Locale.ROOT),
            rejected.stage().name().toLowerCase(Locale.ROOT),
            rejected.getPointer());
    assertEquals(test.get("rejected"), Trees.strings(found), test::toString);
    String message = rejected.errors().get(0).message();
    assertTrue(message.contains(test.getString("message")), message);
    assertFalse(rejected.toString().contains("CANARY"), rejected::toString);
  }

  private static void checkResult(
      List<JsonValue> versions, JsonObject test, Verdict.Migrated migrated) {
    JsonValue original = test.get("instance");
    assertEquals(test.get("result").toString(), migrated.instance().toString());
    assertEquals(test.getBoolean("lossless"), migrated.lossless(), test::toString);
    assertEquals(test.getInt("to"), migrated.provenance().to());
    assertEquals(original, Samples.rollBack(migrated, migrated.instance()));

    Verdict back =
        Samples.TENON.migrate(
            endingAt(migrated.provenance().from(), versions),
            migrated.instance(),
            new MigrateOptions(test.getInt("to"), true, false));
    boolean restored =
        back instanceof Verdict.Migrated way && JsonValues.same(original, way.instance());
    assertEquals(migrated.lossless(), restored, test::toString);
  }

  /** Repeats the target at the end, which is allowed as the content is the same. */
  private static List<JsonValue> endingAt(int target, List<JsonValue> versions) {
    return Stream.concat(
            versions.stream(),
            versions.stream().filter(each -> each.asJsonObject().getInt("version") == target))
        .toList();
  }
}
