package dev.tenon.engine.versions.suggest;

import static dev.tenon.engine.analysis.diff.Pairs.TENON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Limits;
import dev.tenon.api.Review;
import dev.tenon.api.Suggestion;
import dev.tenon.api.Tenon;
import dev.tenon.engine.Engine;
import dev.tenon.engine.analysis.diff.Pairs;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.plugin.Plugins;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class SuggesterTest {
  @TestFactory
  Stream<DynamicTest> steps() throws IOException {
    return Pairs.in(
        "suggest/steps.json",
        pair -> {
          Suggestion found = TENON.suggest(pair.old(), pair.next());
          JsonObject expected = pair.expected();
          String about = expected.getString("about") + ": " + found;
          assertEquals(expected.get("migration"), found.migration(), about);
          assertEquals(expected.getString("decision"), Pairs.name(found.decision()), about);
          assertEquals(
              expected.getOrDefault("dropped", JsonValue.EMPTY_JSON_ARRAY),
              Trees.strings(found.dropped()),
              about);
          List<String> todo =
              expected
                  .getOrDefault("todo", JsonValue.EMPTY_JSON_ARRAY)
                  .asJsonArray()
                  .getValuesAs(JsonString::getString);
          assertEquals(todo.size(), found.todo().size(), about);
          for (int index = 0; index < todo.size(); index++) {
            assertTrue(found.todo().get(index).contains(todo.get(index)), about);
          }
        });
  }

  @TestFactory
  Stream<DynamicTest> theDecisionIsTheGatesOnTheContractWithThoseSteps() throws IOException {
    return Stream.concat(
        Pairs.in("gate/everyday.json", SuggesterTest::agreesWithTheGate),
        Pairs.in("gate/members.json", SuggesterTest::agreesWithTheGate));
  }

  private static void agreesWithTheGate(Pairs.Pair pair) {
    Suggestion found = TENON.suggest(pair.old(), pair.next());
    JsonObject edited =
        Trees.JSON
            .createObjectBuilder(pair.expected().getJsonObject("new"))
            .add("name", "sample")
            .remove("breaking")
            .remove("downgrade")
            .add("migration", found.migration())
            .build();
    Review review = TENON.review(pair.old(), TENON.admit(edited));
    assertEquals(review.detail(), found.detail(), pair.expected().getString("about"));
    assertEquals(review.decision(), found.decision());
    assertEquals(review.dropped(), found.dropped());
  }

  @Test
  void aLimitLeavesTheWorkToTheAuthor() {
    Tenon small = new Engine(new Limits(1 << 20, 256, 1000, 20, 200_000, 0), Plugins.of());
    Suggestion found = small.suggest(wide(small, "a"), wide(small, "b"));
    assertEquals(Review.Decision.REFUSED, found.decision());
    assertTrue(
        found.migration().isEmpty() && found.detail().contains("work limit"), found.detail());
  }

  private static AdmittedContract wide(Tenon tenon, String prefix) {
    return tenon.admit(
        tenon.parse(
            IntStream.range(0, 100)
                .mapToObj(index -> "\"" + prefix + index + "\":{}")
                .collect(Collectors.joining(",", "{\"properties\":{", "}}"))
                .getBytes(UTF_8)));
  }
}
