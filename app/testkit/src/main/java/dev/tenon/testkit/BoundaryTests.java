package dev.tenon.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.tenon.api.AdmittedContract;
import dev.tenon.api.Case;
import dev.tenon.api.Cases;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Tenon;
import jakarta.json.JsonValue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.DynamicTest;

/**
 * Holds a handler to its contract, with one JUnit test for each boundary case.
 *
 * <pre>{@code
 * @TestFactory
 * Stream<DynamicTest> obeysItsContract() throws IOException {
 *   return BoundaryTests.of(Files.readString(Path.of("search.json")), handler::accepts);
 * }
 * }</pre>
 */
public final class BoundaryTests {
  private static final int SHOWN = 500;

  /** The code under test. */
  @FunctionalInterface
  public interface Handler {
    /** Whether it takes the instance. An exception is a crash, and fails the test. */
    boolean accepts(JsonValue instance) throws Exception;
  }

  private BoundaryTests() {}

  /** The tests of a contract's JSON text, in any form that {@link Tenon#admit(JsonValue)} takes. */
  public static Stream<DynamicTest> of(String contract, Handler handler) {
    Tenon tenon = Tenon.builder().build();
    return of(tenon.admit(tenon.parse(contract.getBytes(UTF_8))), handler);
  }

  /** The tests of a contract. If a limit has left cases out, a last, aborted test says so. */
  public static Stream<DynamicTest> of(AdmittedContract contract, Handler handler) {
    Cases cases = contract.cases();
    assertFalse(cases.cases().isEmpty(), "no case could be generated for this contract");
    Stream<DynamicTest> tests =
        cases.cases().stream()
            .map(each -> DynamicTest.dynamicTest(name(each), () -> run(each, handler)));
    return cases.truncated()
        ? Stream.concat(
            tests,
            Stream.of(
                DynamicTest.dynamicTest(
                    "further cases", () -> Assumptions.abort("a limit left some cases out"))))
        : tests;
  }

  private static String name(Case tested) {
    return (tested.valid() ? "accepts " : "rejects ")
        + JsonValues.word(tested.kind())
        + " at "
        + (tested.target().isEmpty() ? "the root" : tested.target());
  }

  private static void run(Case tested, Handler handler) throws Exception {
    assertEquals(
        tested.valid(),
        handler.accepts(tested.instance()),
        () -> {
          String text = tested.instance().toString();
          return (tested.valid()
                  ? "the handler rejected a valid instance: "
                  : "the handler accepted an instance that fails "
                      + tested.keyword()
                      + " at \""
                      + tested.pointer()
                      + "\": ")
              + (text.length() > SHOWN ? text.substring(0, SHOWN) + "..." : text);
        });
  }
}
