package dev.tenon.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import jakarta.json.JsonNumber;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class BoundaryTestsTest {
  private static final String CONTRACT =
      """
      {"name": "search", "schema": {"type": "object", "required": ["limit"], "additionalProperties": false,
       "properties": {"limit": {"type": "integer", "minimum": 1, "maximum": 50}}}}""";

  @TestFactory
  Stream<DynamicTest> aRightHandlerPasses() {
    return BoundaryTests.of(CONTRACT, instance -> takes(instance, 50));
  }

  @Test
  void aHandlerThatIsOffByOneFailsThatCaseAlone() throws Throwable {
    assertEquals(
        List.of("rejects above_greatest at /limit"), failures(instance -> takes(instance, 51)));
    assertEquals(List.of("accepts greatest at /limit"), failures(instance -> takes(instance, 49)));
  }

  @Test
  void aCrashIsNoRejection() {
    assertThrows(
        ClassCastException.class, () -> failures(instance -> takes((JsonObject) instance, 50)));
  }

  @Test
  void saysWhenCasesWereLeftOut() {
    List<DynamicTest> tests =
        BoundaryTests.of("{\"type\": \"string\", \"minLength\": 5000000}", instance -> false)
            .toList();
    assertThrows(TestAbortedException.class, tests.get(tests.size() - 1).getExecutable());
  }

  private static List<String> failures(BoundaryTests.Handler handler) throws Throwable {
    List<String> failed = new ArrayList<>();
    for (DynamicTest test : BoundaryTests.of(CONTRACT, handler).toList()) {
      try {
        test.getExecutable().execute();
      } catch (AssertionFailedError e) {
        failed.add(test.getDisplayName());
      }
    }
    return failed;
  }

  private static boolean takes(JsonValue instance, int most) {
    return instance instanceof JsonObject object
        && object.size() == 1
        && object.get("limit") instanceof JsonNumber limit
        && limit.isIntegral()
        && limit.intValue() >= 1
        && limit.intValue() <= most;
  }
}
