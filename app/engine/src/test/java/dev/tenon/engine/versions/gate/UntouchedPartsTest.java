package dev.tenon.engine.versions.gate;

import static dev.tenon.engine.analysis.diff.Pairs.TENON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Review;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Branches that a rename has no part in are proved, so their number does not add to the trial. */
class UntouchedPartsTest {
  private static final String CONDITIONAL =
      """
      {"if": {"properties": {"shape": {"const": #}}},
       "then": {"properties": {"options": {"properties": {"width#": {"type": "integer", "maximum": 9}, "note#": {"type": "string"}}, "required": ["width#"]}}}}""";
  private static final String BRANCH =
      """
      {"properties": {"shape": {"const": #}, "width#": {"type": "integer", "maximum": 9}, "note#": {"type": "string"}}, "required": ["width#"]}""";

  /** NAME is the renamed member, and LOGIC the branches. */
  private static final Map<String, String> LAYOUTS =
      Map.of(
          "beside",
              "{'type': 'object', 'properties': {NAME, SHAPE, 'options': {'type': 'object'}}, 'required': ['shape'], LOGIC}",
          "closed",
              "{'type': 'object', 'properties': {NAME, SHAPE}, 'required': ['shape'], LOGIC, 'unevaluatedProperties': false}",
          "below",
              "{'type': 'object', 'properties': {NAME, 'part': {'type': 'object', 'properties': {SHAPE}, 'required': ['shape'], LOGIC}}}",
          "above",
              "{'type': 'object', 'properties': {SHAPE, 'options': {'type': 'object', 'properties': {NAME}}}, 'required': ['shape'], LOGIC}",
          "items",
              "{'type': 'array', 'items': {'anyOf': [{'type': 'null'}, {'type': 'object', 'properties': {NAME, SHAPE}, 'required': ['shape'], LOGIC}]}}");

  private static final String RENAME = "{'op': 'move', 'from': '/title', 'path': '/caption'}";

  @ParameterizedTest
  @CsvSource({
    "beside, allOf, 40",
    "beside, anyOf, 100",
    "beside, oneOf, 100",
    "closed, allOf, 40",
    "closed, anyOf, 100",
    "below, allOf, 40",
    "below, anyOf, 100",
    "above, allOf, 40",
    "above, anyOf, 100",
    "items, allOf, 40",
    "items, anyOf, 100"
  })
  void aRenamePassesAndAChangedBranchDoesNot(String layout, String keyword, int count) {
    String steps =
        switch (layout) {
          case "above" -> RENAME.replace("'/", "'/options/");
          case "items" -> "{'op': 'each', 'path': '', 'steps': [" + RENAME + "]}";
          default -> RENAME;
        };
    Review review =
        review(
            schema(layout, keyword, count, "title"),
            schema(layout, keyword, count, "caption"),
            steps);
    assertEquals(Review.Decision.MIGRATES, review.decision(), review.detail());
    assertTrue(review.tried() < 40, review.detail());

    String old = schema(layout, keyword, 12, "title");
    String next = schema(layout, keyword, 12, "caption");
    String width = "\"width11\": {\"type\": \"integer\", \"maximum\": ";
    Review narrower = review(old, next.replace(width + 9, width + 8), steps);
    assertEquals(Review.Decision.REFUSED, narrower.decision(), narrower.detail());
    Review wider = review(old, next.replace(width + 9, width + 10), steps);
    assertEquals(Review.Decision.MIGRATES, wider.decision(), wider.detail());
  }

  private static String schema(String layout, String keyword, int count, String name) {
    String branch = keyword.equals("allOf") ? CONDITIONAL : BRANCH;
    List<String> branches =
        IntStream.range(0, count).mapToObj(at -> branch.replace("#", "" + at)).toList();
    return LAYOUTS
        .get(layout)
        .replace("NAME", "'" + name + "': {'type': 'string'}")
        .replace("SHAPE", "'shape': {'enum': " + IntStream.range(0, count).boxed().toList() + "}")
        .replace("LOGIC", "'" + keyword + "': " + branches);
  }

  private static Review review(String old, String next, String steps) {
    return TENON.review(
        admit("'schema': " + old),
        admit("'version': 2, 'schema': " + next + ", 'migration': [" + steps + "]"));
  }

  private static AdmittedContract admit(String members) {
    String text = "{'name': 'drawing', " + members + "}";
    return TENON.admit(TENON.parse(text.replace('\'', '"').getBytes(UTF_8)));
  }
}
