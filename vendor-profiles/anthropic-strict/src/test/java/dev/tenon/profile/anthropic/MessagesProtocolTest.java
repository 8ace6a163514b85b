package dev.tenon.profile.anthropic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.tenon.testkit.ProtocolSuite;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessagesProtocolTest extends ProtocolSuite {
  MessagesProtocolTest() {
    super(new MessagesProtocol());
  }

  @ParameterizedTest
  @CsvSource({
    "/v1/messages, true",
    "/anthropic/v1/messages, true",
    "/v1/threads/thread_1/messages, false",
    "/v1/messages/count_tokens, false",
    "/v1/messages/batches, false"
  })
  void handlesOnlyItsOwnPath(String path, boolean isHandled) {
    assertEquals(isHandled, new MessagesProtocol().handles(path));
  }
}
