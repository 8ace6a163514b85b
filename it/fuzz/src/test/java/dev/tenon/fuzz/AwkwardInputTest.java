package dev.tenon.fuzz;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Code;
import dev.tenon.api.Limits;
import dev.tenon.api.Review;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Every operation answers rightly on a small heap and the default stack, or refuses just as {@code
 * refusals.txt} says. {@code -Pslow -Dtenon.record=all} writes that file anew.
 */
class AwkwardInputTest {
  private static final Path REFUSALS = Path.of("src/test/resources/refusals.txt");

  /** Low, so that running out of it is quick. */
  private static final long WORK = 400_000;

  @Test
  @Tag("slow")
  void eachIsAnsweredRightlyOrRefusedAsRecorded() throws IOException {
    Tenon frugal = Library.limitedTo(WORK);
    List<String> refusals = new ArrayList<>();
    for (Awkward input : Awkward.all(100)) {
      Map<String, BooleanSupplier> operations = new Operations(frugal, input).all();
      Map<Code, List<String>> refused = new TreeMap<>();
      operations.forEach(
          (name, operation) -> {
            try {
              assertTrue(operation.getAsBoolean(), input.name() + ": " + name);
            } catch (TenonException e) {
              refused.computeIfAbsent(e.problem().code(), code -> new ArrayList<>()).add(name);
            }
          });
      refused.forEach(
          (code, names) ->
              refusals.add(
                  "%s: %s for %s"
                      .formatted(
                          input.name(),
                          code,
                          names.size() == operations.size() ? "all" : String.join(", ", names))));
    }
    if (System.getProperty("tenon.record") != null) {
      Files.write(REFUSALS, refusals);
    }
    assertEquals(String.join("\n", Files.readAllLines(REFUSALS)), String.join("\n", refusals));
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
    assertTrue(review.detail().contains("at least 96000 characters"), review.detail());
  }
}
