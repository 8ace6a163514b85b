package dev.tenon.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Caller;
import dev.tenon.api.Exchange;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.Gateway;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays one case as a host would, and notes what each side got. */
final class ExchangeRun {
  /** The requests to the upstream. */
  final List<String> sent = new ArrayList<>();

  @Nullable ExchangeException failure;
  boolean hasUpstreamError;
  boolean isStreamed;

  private final StringBuilder transcript = new StringBuilder();
  private final StringBuilder received = new StringBuilder();
  private final ByteArrayOutputStream client = new ByteArrayOutputStream();
  private final Function<List<String>, List<byte[]>> pieces;
  private final Exchange exchange;

  /** Hands over each event of a stream in one piece. */
  ExchangeRun(Tenon engine, ExchangeCase input) {
    this(engine, input, events -> events.stream().map(each -> each.getBytes(UTF_8)).toList());
  }

  /** Takes what turns the events of a stream into the pieces in which it arrives. */
  ExchangeRun(Tenon engine, ExchangeCase input, Function<List<String>, List<byte[]>> pieces) {
    this.pieces = pieces;
    Gateway gateway = engine.gateway(input.options());
    exchange =
        gateway
            .exchange(input.method(), input.path(), input.hostValues(), Caller.ANONYMOUS)
            .orElseThrow(() -> new AssertionError("no protocol reads " + input.path()));
    try {
      play(input);
    } catch (ExchangeException e) {
      failure = e;
      if (isStreamed) {
        exchange.failEvents(e, client);
      } else {
        client.writeBytes(gateway.error(input.path(), e));
      }
      note("error " + e.status());
    }
    transcript.append("=== ").append(exchange.counts()).append('\n');
  }

  private void play(ExchangeCase input) {
    ByteArrayOutputStream upstream = new ByteArrayOutputStream();
    exchange.start(input.requestBytes(), upstream);
    List<JsonObject> answers = input.answers();
    while (true) {
      send(upstream.toString(UTF_8));
      // An upstream that has nothing new to say repeats itself.
      if (answer(answers.get(Math.min(sent.size(), answers.size()) - 1)) == Exchange.Next.DONE) {
        return;
      }
      byte[] last = upstream.toByteArray();
      upstream.reset();
      exchange.askAgain(last, upstream);
    }
  }

  private Exchange.Next answer(JsonObject answer) {
    byte[] body = ExchangeCase.bytes(answer, "body");
    if (answer.containsKey("status")) {
      hasUpstreamError = true;
      if (isStreamed) {
        exchange.failEvents(answer.getInt("status"), body, client);
      } else {
        client.writeBytes(body);
      }
      note("the upstream's error " + answer.getInt("status"));
      return Exchange.Next.DONE;
    }
    if (!answer.containsKey("events")) {
      Exchange.Next next = exchange.answer(body, client);
      note("whole");
      return next;
    }
    isStreamed = true;
    int count = 0;
    for (byte[] piece : pieces.apply(ExchangeCase.events(answer))) {
      exchange.events(ByteBuffer.wrap(piece), client);
      note("after event " + ++count);
    }
    Exchange.Next next = exchange.endOfEvents(client);
    note("after the stream's end");
    return next;
  }

  private void send(String request) {
    transcript.append(">>> upstream, attempt ").append(sent.size() + 1).append('\n');
    transcript.append(sent.isEmpty() ? readable(request) : changes(request));
    sent.add(request);
  }

  private String changes(String request) {
    JsonObject last = Json.read(sent.get(sent.size() - 1)).asJsonObject();
    Map<String, JsonValue> members = new LinkedHashMap<>(Json.read(request).asJsonObject());
    members.replaceAll(
        (key, value) ->
            value.toString().equals(String.valueOf(last.get(key)))
                ? Json.of("(as before)")
                : value);
    return Json.readable(Json.of(members));
  }

  private void note(String when) {
    if (client.size() > 0) {
      String text = client.toString(UTF_8);
      client.reset();
      received.append(text);
      transcript.append("<<< client, ").append(when).append('\n');
      transcript.append(isStreamed ? text : readable(text));
    }
  }

  private static String readable(String text) {
    try {
      return Json.readable(Json.read(text));
    } catch (TenonException e) {
      return text + "\n";
    }
  }

  String transcript() {
    return transcript.toString();
  }

  /** All that the client got. */
  String received() {
    return received.toString();
  }

  boolean hasFailed() {
    return failure != null || hasUpstreamError;
  }
}
