package dev.tenon.cli.mcp;

import dev.tenon.api.JsonValues;
import jakarta.json.JsonValue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Sends messages to the client, and joins the answers to a batch that was taken apart. */
final class BatchAnswers {
  private record Batch(Set<String> open, List<JsonValue> answers) {}

  private final Map<String, Batch> byRequest = new HashMap<>();
  private final Consumer<RpcMessage> client;

  BatchAnswers(Consumer<RpcMessage> client) {
    this.client = client;
  }

  void expect(List<RpcMessage> members) {
    Batch batch = new Batch(new HashSet<>(), new ArrayList<>());
    members.stream().filter(RpcMessage::isRequest).forEach(each -> batch.open.add(each.key("id")));
    batch.open.forEach(key -> byRequest.put(key, batch));
  }

  void send(RpcMessage message) {
    Batch batch = byRequest.get(message.answered());
    if (batch == null) {
      client.accept(message);
    } else {
      batch.answers.add(message.value());
      settle(message.answered());
    }
  }

  /** Stops waiting for the answer to a request. */
  void settle(String key) {
    Batch batch = byRequest.remove(key);
    if (batch != null
        && batch.open.remove(key)
        && batch.open.isEmpty()
        && !batch.answers.isEmpty()) {
      client.accept(RpcMessage.of(JsonValues.array(batch.answers)));
    }
  }
}
