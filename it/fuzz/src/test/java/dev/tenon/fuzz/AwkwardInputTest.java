package dev.tenon.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every operation answers rightly or refuses, on a small heap and the default stack. */
class AwkwardInputTest {
  private static final Set<Code> REFUSALS =
      Set.of(Code.LIMIT_EXCEEDED, Code.INVALID_JSON, Code.INVALID_CONTRACT, Code.NOT_COMPILABLE);

  /** Low, so that running out of it is quick. */
  private static final long WORK = 400_000;

  @TestFactory
  Stream<DynamicTest> isAnsweredOrRefused() {
    Tenon frugal = Library.limitedTo(WORK);
    return Awkward.all(100).stream()
        .map(
            input ->
                dynamicTest(
                    input.name(),
                    () -> new Operations(frugal, input).all().forEach(AwkwardInputTest::check)));
  }

  private static void check(String name, BooleanSupplier operation) {
    try {
      assertTrue(operation.getAsBoolean(), name);
    } catch (TenonException e) {
      assertTrue(REFUSALS.contains(e.problem().code()), name + ": " + e.problem());
    }
  }

  @Test
  void aReviewDoesNotFillTheHeapWithGeneratedText() {
    Tenon tenon = Library.limitedTo(Limits.DEFAULTS.work());
    Awkward input =
        Awkward.all(4000).stream()
            .filter(each -> each.name().equals("many long least lengths"))
            .findFirst()
            .orElseThrow();
    Review review = new Operations(tenon, input).review();
    assertEquals(Review.Decision.REFUSED, review.decision());
    assertTrue(review.detail().contains("64 MiB"), review.detail());
  }
}
