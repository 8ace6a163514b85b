package dev.tenon.engine.versions.gate;

import static dev.tenon.engine.analysis.diff.Pairs.TENON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Review;
import dev.tenon.api.TenonException;
import dev.tenon.api.ValidateOptions;
import dev.tenon.api.Verdict;
import dev.tenon.engine.analysis.diff.Pairs;
import dev.tenon.engine.base.json.Trees;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Runs the cases under {@code src/test/resources/gate}. */
class GateTest {
  @TestFactory
  Stream<DynamicTest> decisions() throws IOException {
    return cases("decisions");
  }

  @TestFactory
  Stream<DynamicTest> membersThatEndUpUndeclared() throws IOException {
    return cases("members");
  }

  @TestFactory
  Stream<DynamicTest> containersThatStepsEnter() throws IOException {
    return cases("containers");
  }

  @TestFactory
  Stream<DynamicTest> results() throws IOException {
    return cases("results");
  }

  @TestFactory
  Stream<DynamicTest> everydayChanges() throws IOException {
    return Pairs.in("gate/everyday.json", GateTest::decided);
  }

  private static Review decided(Pairs.Pair pair) {
    Review review = TENON.review(pair.old(), pair.next());
    assertEquals(
        pair.expected().getString("decision"), Pairs.name(review.decision()), review.detail());
    return review;
  }

  private static Stream<DynamicTest> cases(String file) throws IOException {
    return Pairs.in(
        "gate/" + file + ".json",
        pair -> {
          Review review = decided(pair);
          String about = pair.expected().getString("about") + ": " + review;
          assertTrue(review.detail().contains(pair.expected().getString("detail", "")), about);
          assertEquals(
              pair.expected().getOrDefault("dropped", JsonValue.EMPTY_JSON_ARRAY),
              Trees.strings(review.dropped()),
              about);
          Review.Stranded stranded = review.stranded();
          assertEquals(
              pair.expected().getString("stranded", null),
              stranded == null
                  ? null
                  : stranded.rejection().getPointer() + " " + stranded.rejection().getKeyword(),
              about);
          if (stranded != null) {
            assertEquals(
                Verdict.Accepted.PLAIN,
                pair.old().validate(stranded.instance(), ValidateOptions.DEFAULTS));
          }
        });
  }

  @Test
  void aBreakIsAcceptedOnlyWithAReasonInWords() {
    Map.of(
            "true", "/breaking",
            "{}", "/breaking/reason",
            "{\"reason\":\" \"}", "/breaking/reason",
            "{\"reason\":1}", "/breaking/reason",
            "{\"reasons\":\"x\"}", "/breaking/reasons")
        .forEach(
            (breaking, pointer) -> {
              JsonValue contract =
                  TENON.parse(
                      ("{\"name\":\"a\",\"schema\":{},\"breaking\":" + breaking + "}")
                          .getBytes(UTF_8));
              assertEquals(
                  pointer,
                  assertThrows(TenonException.class, () -> TENON.admit(contract))
                      .problem()
                      .pointer());
            });
  }
}
