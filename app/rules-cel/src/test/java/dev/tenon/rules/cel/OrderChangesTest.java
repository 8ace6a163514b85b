package dev.tenon.rules.cel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.JsonValues;
import dev.tenon.api.MigrateOptions;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.Verdict;
import jakarta.json.Json;
import jakarta.json.JsonObject;
import jakarta.json.JsonObjectBuilder;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * Everyday changes to an order, with open objects and with closed ones. A case's {@code schema},
 * {@code result} and {@code lossy} are JSON Patches: of the old schema, of the instance, and of the
 * result into one that cannot go down whole.
 */
class OrderChangesTest {
  private static final Tenon TENON = Tenon.builder().build();

  @TestFactory
  List<DynamicTest> changes() throws IOException {
    JsonObject order = read("order.json").asJsonObject();
    List<DynamicTest> tests = new ArrayList<>();
    for (JsonObject change :
        read("order-changes.json").asJsonArray().getValuesAs(JsonObject.class)) {
      for (boolean closed : List.of(false, true)) {
        String name = change.getString("about") + (closed ? ", closed" : ", open");
        tests.add(DynamicTest.dynamicTest(name, () -> check(name, order, change, closed)));
      }
    }
    return tests;
  }

  private static void check(String name, JsonObject order, JsonObject change, boolean closed) {
    JsonObject schema = order.getJsonObject("schema");
    JsonObject old = version(1, schema, closed).build();
    JsonObjectBuilder builder = version(2, patched(schema, change.get("schema")), closed);
    Stream.of("migration", "downgrade")
        .filter(change::containsKey)
        .forEach(key -> builder.add(key, change.get(key)));
    JsonObject next = builder.build();

    Review review = TENON.review(TENON.admit(old), TENON.admit(next));
    String about = name + ": " + review.detail();
    if (change.containsKey("refused")) {
      assertEquals(Review.Decision.REFUSED, review.decision(), about);
      // In a closed object, most faults show first as a stranded instance.
      assertTrue(closed || review.detail().contains(change.getString("refused")), about);
      return;
    }
    assertEquals(Review.Decision.MIGRATES, review.decision(), about);
    assertEquals(
        change.getOrDefault("dropped", JsonValue.EMPTY_JSON_ARRAY),
        Json.createArrayBuilder(review.dropped()).build(),
        about);

    JsonObject instance = order.getJsonObject("instance");
    Verdict.Migrated up =
        assertInstanceOf(Verdict.Migrated.class, migrate(old, next, instance, false), name);
    JsonObject result = up.instance().asJsonObject();
    assertTrue(JsonValues.same(patched(instance, change.get("result")), result), name + result);
    assertEquals(change.getBoolean("lossless"), up.lossless(), name);
    assertTrue(JsonValues.same(instance, patched(result, up.rollback())), name);
    assertEquals(
        up.lossless(),
        migrate(next, old, result, false) instanceof Verdict.Migrated down
            && JsonValues.same(instance, down.instance()),
        name);
    if (change.containsKey("lossy")) {
      JsonObject lossy = patched(result, change.get("lossy"));
      Verdict refused = migrate(next, old, lossy, false);
      assertTrue(refused.toString().contains("set allowLoss"), name + refused);
      assertFalse(refused.toString().contains("CANARY"), name);
      assertFalse(
          assertInstanceOf(Verdict.Migrated.class, migrate(next, old, lossy, true)).lossless());
    }
  }

  private static Verdict migrate(
      JsonObject from, JsonObject to, JsonValue instance, boolean allowLoss) {
    return TENON.migrate(
        List.of(from, to), instance, new MigrateOptions(from.getInt("version"), allowLoss, false));
  }

  private static JsonObjectBuilder version(int number, JsonObject schema, boolean closed) {
    String text = schema.toString();
    if (closed) {
      text = text.replace("\"required\":", "\"additionalProperties\":false,\"required\":");
    }
    return Json.createObjectBuilder()
        .add("name", "order")
        .add("version", number)
        .add("schema", TENON.parse(text.getBytes(UTF_8)));
  }

  private static JsonObject patched(JsonObject value, JsonValue patch) {
    return Json.createPatch(patch.asJsonArray()).apply(value);
  }

  private static JsonValue read(String file) throws IOException {
    return TENON.parse(Files.readAllBytes(Path.of("src/test/resources", file)));
  }
}
