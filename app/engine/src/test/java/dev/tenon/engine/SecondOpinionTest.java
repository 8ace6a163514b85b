package dev.tenon.engine;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import io.vertx.core.json.Json;
import io.vertx.json.schema.Draft;
import io.vertx.json.schema.JsonSchema;
import io.vertx.json.schema.JsonSchemaOptions;
import io.vertx.json.schema.Validator;
import jakarta.json.JsonValue;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The evaluator against Vert.x on random schemas, within the keywords that Vert.x gets right. */
class SecondOpinionTest {
  private static final List<String> SCALARS =
      List.of("null", "true", "0", "1", "7", "2.5", "''", "'a'", "'abc'");
  private static final List<String> KEYS = List.of("'a'", "'b'", "'ab'");

  private final Random random = new Random(20270102);

  @Test
  void bothGiveTheSameVerdict() {
    int accepted = 0;
    for (int round = 0; round < 400; round++) {
      JsonValue schema = Fixtures.json(schema(3));
      AdmittedContract contract = Fixtures.admit(schema.toString());
      Validator vertx =
          Validator.create(
              JsonSchema.of(new io.vertx.core.json.JsonObject(schema.toString())),
              new JsonSchemaOptions()
                  .setDraft(Draft.DRAFT202012)
                  .setBaseUri("https://tenon.example/"));
      for (int trial = 0; trial < 10; trial++) {
        JsonValue instance = Fixtures.json(value(3));
        boolean valid =
            Fixtures.verdict(contract, instance, ValidateOptions.DEFAULTS)
                instanceof Verdict.Accepted;
        assertEquals(
            vertx.validate(Json.decodeValue(instance.toString())).getValid(),
            valid,
            () -> schema + " on " + instance);
        accepted += valid ? 1 : 0;
      }
    }
    assertTrue(
        accepted > 1000 && accepted < 3000, "the samples must have both verdicts: " + accepted);
  }

  private String schema(int depth) {
    Map<String, String> keywords = new TreeMap<>();
    for (int count = 1 + random.nextInt(2); count > 0; count--) {
      String keyword = keyword(depth);
      keywords.put(keyword.substring(0, keyword.indexOf(':')), keyword);
    }
    return "{" + String.join(",", keywords.values()) + "}";
  }

  private String keyword(int depth) {
    Supplier<String> inner = () -> schema(depth - 1);
    return switch (random.nextInt(depth == 0 ? 7 : 16)) {
      case 0 ->
          "'type':"
              + pick(List.of("'object'", "'array'", "'string'", "'integer'", "['number','null']"));
      case 1 -> "'enum':[" + pick(SCALARS) + "," + pick(SCALARS) + "]";
      case 2 ->
          pick(
                  List.of(
                      "'minimum'",
                      "'exclusiveMaximum'",
                      "'maxLength'",
                      "'minItems'",
                      "'maxProperties'"))
              + ":"
              + random.nextInt(3);
      case 3 -> "'required':[" + pick(KEYS) + "]";
      case 4 -> "'pattern':'^a.'";
      case 5 -> "'dependentRequired':{'a':['b']}";
      case 6 -> "'properties':{'a':{'const':" + pick(SCALARS) + "}}";
      case 7, 8 -> "'properties':{'a':" + inner.get() + ",'b':" + inner.get() + "}";
      case 9 -> "'patternProperties':{'^a':" + inner.get() + ",'b$':" + inner.get() + "}";
      case 10 ->
          pick(List.of("'additionalProperties'", "'items'", "'not'", "'contains'"))
              + ":"
              + inner.get();
      case 11 -> "'prefixItems':[" + inner.get() + "]";
      case 12 -> "'if':" + inner.get() + ",'then':" + inner.get() + ",'else':" + inner.get();
      default ->
          pick(List.of("'allOf'", "'anyOf'", "'oneOf'"))
              + Stream.generate(inner)
                  .limit(depth == 1 && random.nextBoolean() ? 14 : 3)
                  .collect(joining(",", ":[", "]"));
    };
  }

  private String value(int depth) {
    return switch (random.nextInt(depth == 0 ? 1 : 4)) {
      case 0 -> pick(SCALARS);
      case 1 ->
          Stream.generate(() -> value(depth - 1))
              .limit(random.nextInt(3))
              .collect(joining(",", "[", "]"));
      default ->
          KEYS.stream()
              .filter(key -> random.nextBoolean())
              .map(key -> key + ":" + value(depth - 1))
              .collect(joining(",", "{", "}"));
    };
  }

  private String pick(List<String> options) {
    return options.get(random.nextInt(options.size()));
  }
}
