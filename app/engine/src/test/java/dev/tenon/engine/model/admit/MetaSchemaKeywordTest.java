package dev.tenon.engine.model.admit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.Limits;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.model.evaluate.Evaluator;
import dev.tenon.engine.model.schema.Dialect;
import dev.tenon.engine.model.schema.Draft;
import dev.tenon.engine.model.schema.MetaSchemas;
import dev.tenon.engine.model.schema.SchemaInspector;
import dev.tenon.engine.model.schema.SchemaSource;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MetaSchemaKeywordTest {
  private static final Limits LIMITS = Limits.DEFAULTS;

  @ParameterizedTest
  @EnumSource(Draft.class)
  void valuesWithOneOutlineHaveOneVerdict(Draft draft) {
    List<JsonValue> values = values();
    MetaSchemas.keywords(draft)
        .forEach(
            (keyword, rule) -> {
              Budget budget = new Budget(LIMITS.work());
              SchemaSource source =
                  new SchemaSource(rule, "", draft.uri(), false, JsonValue.EMPTY_JSON_OBJECT);
              Evaluator exact =
                  LoadedSchema.load(source, SchemaInspector.TRUSTING, LIMITS, budget).evaluator();
              ValueOutline outlines = new ValueOutline(rule);
              Map<Long, Boolean> verdicts = new HashMap<>();
              for (JsonValue value : values) {
                boolean valid = exact.accepts(value, budget);
                long outline = outlines.of(value);
                if (outline != ValueOutline.NONE) {
                  assertEquals(
                      verdicts.computeIfAbsent(outline, first -> valid),
                      valid,
                      () -> keyword + ": " + value);
                }
              }
            });
  }

  @ParameterizedTest
  @EnumSource(Draft.class)
  void aListThatPassedDoesNotLetAFaultyOneThrough(Draft draft) {
    MetaSchemaKeyword type = MetaSchemaKeyword.of(Dialect.of(draft), "type").orElseThrow();
    assertEquals(
        List.of(true, true, false, false, false),
        List.of(
                "['null','string']",
                "['string','null']",
                "['null','string','null']",
                "['null','strin']",
                "[]")
            .stream()
            .map(text -> type.check(json(text), new Budget(LIMITS.work())).isEmpty())
            .toList());
  }

  @Test
  void theOutlinesThatAreKeptAreBounded() {
    MetaSchemaKeyword not = MetaSchemaKeyword.of(Dialect.of(Draft.DRAFT_6), "not").orElseThrow();
    List<JsonValue> values = values();
    for (int index = 0; index < values.size(); index++) {
      JsonValue schema =
          json(
              "{'a':%s,'b':%s}"
                  .formatted(values.get(index), values.get(7 * index % values.size())));
      assertEquals(Optional.empty(), not.check(schema, new Budget(LIMITS.work())));
    }
    assertEquals(MetaSchemaKeyword.MOST_OUTLINES, not.passed.size());
  }

  /** Values of every kind, alone and in pairs within lists and objects. */
  private static List<JsonValue> values() {
    List<String> parts =
        List.of(
            "null",
            "true",
            "false",
            "0",
            "1",
            "1.0",
            "900",
            "-1",
            "0.5",
            "-0.5",
            "''",
            "'a'",
            "'a#b'",
            "'string'",
            "'integer'",
            "[]",
            "[1]",
            "['a']",
            "['a','a']",
            "['a','b']",
            "{}",
            "{'a':1}");
    List<String> texts = new ArrayList<>(parts);
    for (String one : parts) {
      texts.addAll(List.of("[" + one + "]", "{'':" + one + "}"));
      for (String other : parts) {
        texts.addAll(List.of("[" + one + "," + other + "]", "{'a':" + one + ",'(':" + other + "}"));
      }
    }
    return texts.stream().map(MetaSchemaKeywordTest::json).toList();
  }

  private static JsonValue json(String text) {
    return new JsonReader(LIMITS).read(text.replace('\'', '"'));
  }
}
