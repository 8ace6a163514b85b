package dev.tenon.fuzz;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import jakarta.json.JsonObject;
import java.io.IOException;
import java.io.InputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Replays the smallest input of each fault that the fuzzer has found. */
class FoundFaultsTest {
  @TestFactory
  Stream<DynamicTest> staysFixed() throws IOException {
    try (InputStream in = getClass().getResourceAsStream("/found.json")) {
      return Library.TENON
          .parse(in.readAllBytes())
          .asJsonArray()
          .getValuesAs(JsonObject.class)
          .stream()
          .map(
              found ->
                  dynamicTest(
                      found.getString("about"),
                      () ->
                          assertTrue(
                              Target.ALL.stream()
                                  .anyMatch(
                                      target ->
                                          target.name().equals(found.getString("target"))
                                              && target.check(found.getJsonObject("input"))))));
    }
  }
}
