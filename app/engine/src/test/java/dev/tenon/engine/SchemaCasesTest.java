package dev.tenon.engine;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Change;
import dev.tenon.api.Code;
import dev.tenon.api.Problem;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.api.Violation;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** The model-labelled cases in the JSON files of this package. */
class SchemaCasesTest {
  @TestFactory
  Stream<DynamicTest> verdicts() throws IOException {
    return Fixtures.cases(
        "verdicts.json",
        each -> {
          AdmittedContract contract = Fixtures.TENON.admit(each.get("contract"));
          for (String label : List.of("valid", "invalid")) {
            for (JsonValue instance : each.getJsonArray(label)) {
              assertEquals(
                  label.equals("valid") ? "accepted" : "rejected",
                  Fixtures.verdict(contract, instance, ValidateOptions.DEFAULTS).getStatus(),
                  instance::toString);
            }
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> errors() throws IOException {
    return Fixtures.cases(
        "errors.json",
        each -> {
          AdmittedContract contract =
              Fixtures.TENON.admit(
                  Trees.object()
                      .add("name", "t")
                      .add("schema", each.get("schema"))
                      .add("resources", each.getOrDefault("resources", JsonValue.NULL))
                      .build());
          ValidateOptions options =
              each.containsKey("revealKeys")
                  ? ValidateOptions.DEFAULTS.withRevealKeys()
                  : ValidateOptions.DEFAULTS;
          List<Violation> expected =
              each.getJsonArray("errors")
                  .getValuesAs(
                      (JsonObject error) ->
                          new Violation(
                              Code.SCHEMA_VALIDATION,
                              error.getString("pointer"),
                              error.getString("keyword"),
                              error.getString("schemaPointer"),
                              error.getString("property", null),
                              error.getString("message")));
          assertEquals(
              new Verdict.Rejected(expected, false, null, null),
              Fixtures.verdict(contract, each.get("instance"), options));
        });
  }

  /** A case without "read" must come back as it was written. */
  @TestFactory
  Stream<DynamicTest> readings() throws IOException {
    return Fixtures.cases(
        "readings.json",
        each -> {
          JsonValue sent =
              each.containsKey("contract") ? each.get("contract") : tool(each.get("parameters"));
          AdmittedContract contract = Fixtures.TENON.admit(sent);
          JsonValue written = Fixtures.TENON.document(sent).statedSchema().orElseThrow();
          JsonValue read = contract.contract().schema();
          assertEquals(each.getOrDefault("read", written).toString(), read.toString());
          assertEquals(each.getOrDefault("at", JsonValue.EMPTY_JSON_ARRAY), readings(contract));
          if (each.containsKey("read")) {
            assertEquals(JsonValue.EMPTY_JSON_ARRAY, readings(Fixtures.TENON.admit(tool(read))));
          }
          if (each.containsKey("instance")) {
            Verdict verdict = contract.validate(each.get("instance"), ValidateOptions.DEFAULTS);
            assertEquals(
                each.getString("fails"),
                ((Verdict.Rejected) verdict).errors().get(0).schemaPointer());
          }
        });
  }

  private static JsonValue tool(JsonValue parameters) {
    return Trees.object().add("name", "t").add("parameters", parameters).build();
  }

  private static JsonValue readings(AdmittedContract contract) {
    return Trees.strings(
        contract.compile("strict").changes().stream()
            .filter(change -> change.rule().equals("generator-spelling"))
            .map(Change::pointer)
            .toList());
  }

  @TestFactory
  Stream<DynamicTest> refusals() throws IOException {
    return Fixtures.cases(
        "refusals.json",
        each -> {
          Problem problem = Fixtures.refusal(() -> Fixtures.TENON.admit(each.get("contract")));
          assertEquals(
              each.getString("code"),
              problem.code().name().toLowerCase(Locale.ROOT),
              problem::detail);
          assertEquals(each.getString("pointer"), problem.pointer());
          assertTrue(problem.detail().contains(each.getString("says")), problem::detail);
        });
  }
}
