package dev.tenon.fuzz;

import static dev.tenon.fuzz.Library.TENON;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Caller;
import dev.tenon.api.Exchange;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.Gateway;
import dev.tenon.api.GatewayOptions;
import dev.tenon.api.JsonValues;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.spi.protocol.JsonParts;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Plays a case in the form of the protocols' files, as the server would. */
final class PlayedExchange {
  /** The requests to the upstream. */
  final List<String> sent = new ArrayList<>();

  @Nullable ExchangeException failure;
  boolean isStreamed;
  String lastAnswer = "";

  private boolean hasUpstreamError;
  private final ByteArrayOutputStream client = new ByteArrayOutputStream();
  private final Function<String, List<byte[]>> pieces;
  private final Exchange exchange;

  /** Takes what cuts a stream into the pieces in which it arrives. */
  PlayedExchange(JsonObject input, Function<String, List<byte[]>> pieces) {
    this.pieces = pieces;
    Gateway gateway =
        TENON.gateway(
            new GatewayOptions(
                input.getString("profile"),
                input.getInt("attempts", GatewayOptions.DEFAULT_ATTEMPTS),
                true,
                GatewayOptions.DEFAULT_BYTES,
                name -> registered(input, name)));
    String path = input.getString("path");
    exchange =
        gateway
            .exchange(
                input.getString("method", "POST"),
                path,
                JsonParts.object(input, "hostValues"),
                Caller.ANONYMOUS)
            .orElseThrow();
    try {
      play(JsonValues.utf8(JsonParts.text(input, "request")), JsonParts.objects(input, "answers"));
    } catch (ExchangeException e) {
      failure = e;
      if (isStreamed) {
        exchange.failEvents(e, client);
      } else {
        client.reset();
        client.writeBytes(gateway.error(path, e));
      }
    }
  }

  static Optional<JsonValue> registered(JsonObject input, String name) {
    return Optional.ofNullable(JsonParts.object(input, "contracts").get(name));
  }

  private void play(byte[] request, List<JsonObject> answers) {
    ByteArrayOutputStream upstream = new ByteArrayOutputStream();
    exchange.start(request, upstream);
    while (true) {
      sent.add(upstream.toString(UTF_8));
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
    if (answer.get("events") instanceof JsonArray events) {
      isStreamed = true;
      lastAnswer =
          events.stream().map(event -> lines(event) + "\n\n").collect(Collectors.joining());
      pieces.apply(lastAnswer).forEach(piece -> exchange.events(ByteBuffer.wrap(piece), client));
      return exchange.endOfEvents(client);
    }
    lastAnswer = JsonParts.text(answer, "body");
    if (!isStreamed && !answer.containsKey("status")) {
      return exchange.answer(JsonValues.utf8(lastAnswer), client);
    }
    hasUpstreamError = true;
    if (isStreamed) {
      exchange.failEvents(answer.getInt("status", 502), JsonValues.utf8(lastAnswer), client);
    }
    return Exchange.Next.DONE;
  }

  private static String lines(JsonValue event) {
    if (event instanceof JsonString text) {
      return text.getString();
    }
    String type = SdkReading.string(event, "type");
    return (type.matches("[\\w.]+") ? "event: " + type + "\n" : "")
        + "data: "
        + JsonWriter.text(event);
  }

  /** All that the client got. */
  String received() {
    return client.toString(UTF_8);
  }

  boolean hasFailed() {
    return failure != null || hasUpstreamError;
  }
}
