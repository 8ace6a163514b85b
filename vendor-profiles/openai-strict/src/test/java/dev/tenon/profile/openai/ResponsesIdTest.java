package dev.tenon.profile.openai;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.tenon.api.Caller;
import dev.tenon.api.Exchange;
import dev.tenon.api.Gateway;
import dev.tenon.api.GatewayOptions;
import dev.tenon.api.Tenon;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ResponsesIdTest {
  private static final byte[] REQUEST =
      "{\"tools\": [{\"type\": \"function\", \"name\": \"ping\"}]}".getBytes(UTF_8);
  private static final String STREAM =
      """
      data: {"type": "response.created", "response": {"id": "%1$s"}}

      data: {"type": "response.output_item.added", "item": {"type": "reasoning"}}

      data: {"type": "response.completed", "response": {"id": "%1$s", "output": [{"type": "reasoning"}, {"type": "function_call", "name": "%2$s", "arguments": "{}"}]}}

      """;

  private final Gateway gateway =
      Tenon.builder().build().gateway(GatewayOptions.of("openai-strict"));

  @Test
  void theIdOfAStreamLeadsToItsLastAttempt() {
    ByteArrayOutputStream client = new ByteArrayOutputStream();
    Exchange first = exchange();
    first.start(REQUEST, OutputStream.nullOutputStream());
    assertEquals(Exchange.Next.ASK_AGAIN, play(first, "resp_1", "unknown", client));
    first.askAgain(REQUEST, OutputStream.nullOutputStream());
    assertEquals(Exchange.Next.DONE, play(first, "resp_2", "ping", client));
    assertTrue(client.toString(UTF_8).contains("resp_1"));
    assertFalse(client.toString(UTF_8).contains("resp_2"));

    ByteArrayOutputStream upstream = new ByteArrayOutputStream();
    exchange().start("{\"previous_response_id\":\"resp_1\"}".getBytes(UTF_8), upstream);
    assertEquals("{\"previous_response_id\":\"resp_2\"}", upstream.toString(UTF_8));
  }

  private Exchange exchange() {
    return gateway.exchange("POST", "/v1/responses", Map.of(), Caller.ANONYMOUS).orElseThrow();
  }

  private static Exchange.Next play(
      Exchange exchange, String id, String tool, OutputStream client) {
    exchange.events(ByteBuffer.wrap(STREAM.formatted(id, tool).getBytes(UTF_8)), client);
    return exchange.endOfEvents(client);
  }
}
