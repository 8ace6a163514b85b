package dev.tenon.engine.model.generate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import dev.tenon.engine.base.json.Kind;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.admit.LoadedSchema;
import dev.tenon.engine.model.schema.SchemaSource;
import dev.tenon.engine.model.shape.Term;
import dev.tenon.spi.Place;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.StringReader;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.Timeout;

class GeneratorTest {
  @TestFactory
  Stream<DynamicTest> findsExamples() {
    try (var reader =
        Trees.JSON.createReader(getClass().getResourceAsStream("/generate/examples.json"))) {
      return reader.readArray().getValuesAs(JsonObject.class).stream()
          .map(each -> dynamicTest(each.getString("about"), () -> check(each)));
    }
  }

  @Test
  void theValuesThatItKeepsAreLimited() {
    LoadedSchema schema = load(Trees.object().add("type", "string").build());
    Generator generator = new Generator(List.of(schema), budget());
    generator.keep(64 << 20);
    TenonException refusal =
        assertThrows(TenonException.class, () -> generator.example(Term.of(schema.root())));
    assertTrue(refusal.getMessage().contains("64 MiB"), refusal.getMessage());
  }

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void termsThatShareTheirPartsAreComparedOnce() {
    Term text = Term.of(load(Trees.object().add("type", "string").build()).root());
    Term brief = Term.of(load(Trees.object().add("maxLength", 3).build()).root());
    IntFunction<Term> nested =
        depth ->
            Stream.iterate(
                    Term.ANY, inner -> Term.either(List.of(inner.and(text), inner.and(brief))))
                .skip(depth)
                .findFirst()
                .orElseThrow();
    assertEquals(nested.apply(60), nested.apply(60));
    assertNotEquals(nested.apply(60), nested.apply(59));
  }

  private static void check(JsonObject entry) {
    LoadedSchema schema = load(entry.get("schema"));
    LoadedSchema barred = load(entry.getOrDefault("barred", JsonValue.FALSE));
    Term term = Term.of(schema.root());
    Optional<JsonValue> found =
        new Generator(List.of(schema, barred), budget())
            .example(entry.containsKey("barred") ? term.and(Term.not(barred.root())) : term);
    assertEquals(!entry.containsKey("none"), found.isPresent(), found::toString);
    found.ifPresent(
        value -> {
          assertTrue(schema.evaluator().accepts(value, budget()));
          assertFalse(barred.evaluator().accepts(value, budget()));
          assertEquals(entry.getOrDefault("example", value).toString(), value.toString());
        });
  }

  @Test
  void buildsAParentAroundAChild() {
    LoadedSchema schema =
        load(
            json(
                """
                {"oneOf": [{"required": ["a"], "properties": {"n": {"maximum": 5}}},
                           {"required": ["b"], "properties": {"n": {"minimum": 6}}}]}"""));
    assertEquals(
        Optional.of(json("{\"b\": \"text\", \"n\": 9}")),
        new Generator(List.of(schema), budget())
            .with(
                Term.of(schema.root()), new Place.Step.Member("n", true), json("9"), any -> true));
  }

  @Test
  void candidatesReachBothEndsOfARange() {
    LoadedSchema schema =
        load(json("{\"type\": [\"integer\", \"null\"], \"minimum\": -3, \"exclusiveMaximum\": 9}"));
    Generator generator = new Generator(List.of(schema), budget());
    Term root = Term.of(schema.root());
    assertTrue(
        generator.candidates(root, Kind.NUMBER, 256).containsAll(json("[-3, 8]").asJsonArray()));
    assertEquals(List.of(JsonValue.NULL), generator.candidates(root, Kind.NULL, 256));
  }

  private static LoadedSchema load(JsonValue schema) {
    return LoadedSchema.admit(
        new SchemaSource(schema, "", null, true, JsonValue.EMPTY_JSON_OBJECT),
        Limits.DEFAULTS,
        budget());
  }

  private static Budget budget() {
    return new Budget(Limits.DEFAULTS.work());
  }

  private static JsonValue json(String text) {
    try (var reader = Trees.JSON.createReader(new StringReader(text))) {
      return reader.readValue();
    }
  }
}
