package dev.tenon.testkit;

import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.api.Tenon;
import dev.tenon.spi.protocol.Protocol;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The tests for one protocol of the gateway. Extend it, and put cases in {@link #cases}:
 *
 * <pre>{@code
 * {"profile": "acme", "path": "/v1/chat", "request": {...},
 *  "answers": [{"body": {...}}, {"events": [{...}, "data: [DONE]"]}, {"status": 429, "body": {...}}]}
 * }</pre>
 *
 * <p>The answers are the upstream's, in order, and the last one repeats. An event that is an object
 * is named after its {@code type}, if it has one. An event or a body that is a string is sent as it
 * stands. A case may also have {@code about}, {@code method}, {@code attempts}, registered {@code
 * contracts} by name, and {@code hostValues} by pointer.
 *
 * <p>Beside {@code NAME.json} is the transcript {@code NAME.txt}, which is written anew if the
 * system property {@code tenon.record} is the protocol's id or {@code all}. Each case is also
 * played with its streams split and cut, with an unknown member, and with each part of its answers
 * spoilt.
 */
public abstract class ProtocolSuite {
  private static final String RECORD = System.getProperty("tenon.record", "");

  private final Protocol protocol;
  private final Tenon engine = Tenon.builder().build();

  /** The engine finds the protocol, and the profiles that the cases name, on the class path. */
  protected ProtocolSuite(Protocol protocol) {
    this.protocol = protocol;
  }

  /** Where the cases are. The path starts at the module. */
  protected Path cases() {
    return Path.of("src", "test", "exchanges", protocol.id());
  }

  @Test
  final void isNamedInTheServiceFile() {
    assertTrue(
        ServiceLoader.load(Protocol.class).stream()
            .anyMatch(each -> each.type() == protocol.getClass()),
        "META-INF/services/%s lacks %s"
            .formatted(Protocol.class.getName(), protocol.getClass().getName()));
  }

  @Test
  final void casesCoverTheEssentials() throws IOException {
    Set<String> covered =
        ExchangeCase.in(cases()).stream()
            .flatMap(each -> new ExchangeChecks(engine, protocol, each).covers())
            .collect(Collectors.toSet());
    assertEquals(
        List.of(),
        Stream.of(
                ExchangeChecks.CALL,
                ExchangeChecks.RETRY,
                ExchangeChecks.STRUCTURED,
                ExchangeChecks.CUT_OFF)
            .flatMap(each -> Stream.of(each + ", whole", each + ", streamed"))
            .filter(each -> !covered.contains(each))
            .toList(),
        "no case shows these");
  }

  @TestFactory
  final Stream<DynamicNode> playsEachCase() throws IOException {
    Tenon secondEngine = Tenon.builder().build();
    boolean record = RECORD.equals("all") || RECORD.equals(protocol.id());
    return ExchangeCase.in(cases()).stream()
        .map(
            each ->
                dynamicTest(
                    each.name(),
                    () -> {
                      ExchangeChecks checks = new ExchangeChecks(engine, protocol, each);
                      assertAll(
                          each.name(),
                          () -> checks.givesTheTranscript(record),
                          () -> checks.givesTheSameBytesAgain(secondEngine),
                          checks::deliversOnlyWhatIsValid,
                          checks::ignoresFraming,
                          checks::deliversAllOrNothingOfACutStream,
                          checks::passesAnUnknownMember,
                          checks::keepsAnswersOutOfErrors);
                    }));
  }
}
