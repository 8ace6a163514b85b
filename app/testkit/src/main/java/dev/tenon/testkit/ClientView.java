package dev.tenon.testkit;

import dev.tenon.api.TenonException;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Event;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.Protocol;
import dev.tenon.spi.protocol.RequestParts;
import dev.tenon.spi.protocol.SentTool;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a client declared and what it got, both read with the protocol under test. */
final class ClientView implements RequestParts, AnswerContext {
  /** The contracts, by group and name. */
  final Map<List<String>, JsonValue> tools = new HashMap<>();

  final Set<String> builtIn = new HashSet<>();
  @Nullable JsonValue format;
  boolean hasUnlisted;

  private final Protocol protocol;
  private final ExchangeCase input;

  ClientView(Protocol protocol, ExchangeCase input) {
    this.protocol = protocol;
    this.input = input;
    protocol.mapRequest(input.request(), this);
  }

  /** The turns that the client got, or those that it could make of a stream that failed. */
  List<Turn> turns(ExchangeRun run) {
    if (!run.isStreamed) {
      return run.hasFailed()
          ? List.of()
          : protocol.turns(protocol.readAnswer(Json.read(run.received())), this);
    }
    EventRelay relay = relayed(run);
    if (relay.state() == EventRelay.State.WHOLE) {
      return protocol.turns(relay.answer(), this);
    }
    try {
      return protocol.turns(relay.answer(), this);
    } catch (RuntimeException e) {
      // A relay owes no answer for a stream that is not whole.
      return List.of();
    }
  }

  /** A relay that has read the client's stream. */
  EventRelay relayed(ExchangeRun run) {
    EventRelay relay = protocol.relay(this);
    for (String lines : run.received().split("\n\n", -1)) {
      boolean isFramed = !lines.startsWith("{");
      String data = isFramed ? field(lines, "data:") : lines;
      String name = field(lines, "event:");
      if (!data.isEmpty() && relay.state() != EventRelay.State.FAILED) {
        JsonValue value = parse(data).filter(JsonObject.class::isInstance).orElse(Json.of(data));
        relay.accept(new Event(name.isEmpty() ? null : name, value, isFramed), event -> {});
      }
    }
    return relay;
  }

  private static String field(String lines, String name) {
    return lines
        .lines()
        .filter(line -> line.startsWith(name))
        .map(line -> line.substring(name.length()).strip())
        .collect(Collectors.joining("\n"));
  }

  @Override
  public Optional<SentTool> tool(String group, JsonObject definition, boolean wantsStrict) {
    String name = definition.getString("name", "");
    tools.put(List.of(group, name), input.options().contracts().apply(name).orElse(definition));
    return Optional.empty();
  }

  @Override
  public Optional<SentTool> format(JsonValue schema) {
    format = Json.object("name", "answer", "schema", schema);
    return Optional.empty();
  }

  @Override
  public void builtIn(String name) {
    builtIn.add(name);
  }

  @Override
  public void unlistedTools() {
    hasUnlisted = true;
  }

  @Override
  public String path() {
    return input.path();
  }

  @Override
  public JsonObject kept() {
    return protocol.keep(input.request());
  }

  @Override
  public boolean holdsText() {
    return format != null;
  }

  @Override
  public int attempt() {
    return 1;
  }

  @Override
  public boolean hasAddedTurns() {
    return false;
  }

  /** A client sends nothing back to the model. */
  @Override
  public boolean isReplayable(String arguments) {
    return false;
  }

  @Override
  public Optional<JsonValue> parse(String json) {
    try {
      return Optional.of(Json.read(json));
    } catch (TenonException e) {
      return Optional.empty();
    }
  }
}
