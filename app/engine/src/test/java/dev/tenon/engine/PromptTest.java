package dev.tenon.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Limits;
import dev.tenon.api.Tenon;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** What a model reads, from a vendor that takes no constraint. The cases are model-labelled. */
class PromptTest {
  private static final Tenon TENON =
      new Engine(Limits.DEFAULTS, Plugins.of(new Fixtures.StrictProfile(List.of())));

  @TestFactory
  Stream<DynamicTest> descriptions() throws IOException {
    return Fixtures.cases(
        "prompt/descriptions.json",
        each -> {
          JsonObject member = member(compiled(each.get("schema"), each));
          assertEquals(each.getString("told"), member.getString("description", ""));
          for (JsonValue value :
              each.getOrDefault("invalid", Trees.array().build()).asJsonArray()) {
            JsonValue answer = Trees.object().add("v", value).build();
            assertEquals(
                "rejected",
                admit(each.get("schema"), each).validate(answer, Fixtures.STRICT).getStatus());
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> shapes() throws IOException {
    return Fixtures.cases(
        "prompt/shapes.json",
        each -> {
          JsonObject schema = compiled(each.get("schema"), each);
          assertEquals(each.get("written").toString(), member(schema).toString());
          assertEquals(each.get("defined"), schema.get("$defs"));
        });
  }

  /** Each schema is put past the vendor's depth, so that it travels as JSON text. */
  @TestFactory
  Stream<DynamicTest> jsonText() throws IOException {
    return Fixtures.cases(
        "prompt/json-text.json",
        each -> {
          JsonValue deep = each.get("schema");
          for (int level = 0; level < 3; level++) {
            deep = Trees.object().add("type", "array").add("items", deep).build();
          }
          assertEquals(
              Trees.string("JSON text of a value of this type: " + each.getString("told")),
              member(compiled(deep, each)).getValue("/items/items/items/description"));
        });
  }

  @TestFactory
  Stream<DynamicTest> feedback() throws IOException {
    return Fixtures.cases(
        "prompt/feedback.json",
        each -> {
          Verdict verdict =
              admit(each.get("schema"), each)
                  .validate(
                      Fixtures.json("{'v':'PRIVATE '}"), ValidateOptions.DEFAULTS.withFeedback());
          assertEquals(
              Trees.string(
                  "The answer was rejected. Correct the following and try again:\n- /v "
                      + each.getString("told")),
              ((Verdict.Rejected) verdict).feedback());
        });
  }

  private static JsonObject member(JsonObject schema) {
    return schema.getJsonObject("properties").getJsonObject("v");
  }

  private static JsonObject compiled(JsonValue member, JsonObject each) {
    return admit(member, each).compile("strict").schema();
  }

  private static AdmittedContract admit(JsonValue member, JsonObject each) {
    return TENON.admit(
        Trees.object()
            .add("type", "object")
            .add("properties", Trees.object().add("v", member))
            .add("required", Trees.array().add("v"))
            .add("$defs", each.getOrDefault("$defs", JsonValue.EMPTY_JSON_OBJECT))
            .build());
  }
}
