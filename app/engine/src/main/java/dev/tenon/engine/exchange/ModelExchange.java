package dev.tenon.engine.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.api.Caller;
import dev.tenon.api.Exchange;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.GatewayOptions;
import dev.tenon.api.JsonValues;
import dev.tenon.api.Limits;
import dev.tenon.api.TenonException;
import dev.tenon.api.ToolCalls;
import dev.tenon.api.ValidateOptions;
import dev.tenon.engine.base.json.JsonReader;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.SourceReader;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Weighed;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.spi.protocol.AnswerContext;
import dev.tenon.spi.protocol.Correction;
import dev.tenon.spi.protocol.Delivery;
import dev.tenon.spi.protocol.EventRelay;
import dev.tenon.spi.protocol.JsonParts;
import dev.tenon.spi.protocol.Protocol;
import dev.tenon.spi.protocol.Turn;
import jakarta.json.JsonObject;
import jakarta.json.JsonStructure;
import jakarta.json.JsonValue;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** One request to a model, from the client's bytes to the answer that the client may trust. */
final class ModelExchange implements Exchange, AnswerContext {
  /** What a protocol keeps of a request. Streams with the same tools share it. */
  private record Kept(JsonObject json, long weight) implements Weighed {}

  /** The answer that the next attempt corrects. */
  private record Rejected(JsonObject answer, @Nullable Correction correction) {}

  private final InstalledPlugin<Protocol> plugin;
  private final Protocol protocol;
  private final String path;
  private final GatewayOptions options;
  private final Limits limits;
  private final TextCache cache;
  private final Map<String, JsonValue> hostValues;
  private final Caller caller;

  private JsonObject kept = JsonValue.EMPTY_JSON_OBJECT;
  private @Nullable TurnJudge judge;
  private @Nullable EventRelay relay;
  private EventReader events;
  private @Nullable JsonValue usage;
  private @Nullable Rejected rejected;
  private int attempt;
  private boolean hasAddedTurns;

  ModelExchange(
      InstalledPlugin<Protocol> plugin,
      String path,
      GatewayOptions options,
      Limits limits,
      TextCache cache,
      Map<String, JsonValue> hostValues,
      Caller caller) {
    this.plugin = plugin;
    this.protocol = plugin.plugin();
    this.path = path;
    this.options = options;
    this.limits = limits;
    this.cache = cache;
    this.hostValues = hostValues;
    this.caller = caller;
    this.events = new EventReader(limits, options.bytes());
  }

  @Override
  public void start(byte[] request, OutputStream toUpstream) {
    JsonWriter.write(Failures.ofRequest(() -> compile(read(request))), toUpstream);
    attempt = 1;
  }

  private JsonObject read(byte[] request) {
    return JsonParts.asObject(SourceReader.read(request, limits), "its body");
  }

  private JsonObject compile(JsonObject request) {
    DeclaredTools declared = new DeclaredTools(options.contracts());
    JsonObject uncompiled = plugin.call(() -> protocol.mapRequest(request, declared));
    declared.takeRegistered();
    String profile = options.profile();
    CompiledTools tools =
        cache.get(
            CompiledTools.class,
            declared.text(profile),
            tenon -> new CompiledTools(declared, profile, tenon));
    ValidateOptions plain = ValidateOptions.DEFAULTS.withProfile(profile).withCaller(caller);
    judge =
        new TurnJudge(
            tools,
            declared,
            (options.repair() ? plain.withRepair() : plain).withFeedback(),
            hostValues);
    if (declared.isEmpty()) {
      return uncompiled;
    }
    JsonObject part = plugin.call(() -> protocol.keep(request));
    if (!part.isEmpty()) {
      byte[] text = JsonWriter.bytes(part);
      kept = cache.get(Kept.class, text, tenon -> new Kept(read(text), 4L * text.length)).json();
    }
    return plugin.call(
        () ->
            protocol.mapRequest(request, new RequestEncoder(tools, plain, new JsonReader(limits))));
  }

  @Override
  public Next answer(byte[] answer, OutputStream toClient) {
    return Failures.ofAnswer(
        () ->
            decide(
                plugin.call(() -> protocol.readAnswer(SourceReader.read(answer, limits))),
                (summed, deliveries) ->
                    JsonWriter.write(
                        plugin.call(() -> protocol.deliver(summed, deliveries, this)), toClient)));
  }

  @Override
  public void events(ByteBuffer bytes, OutputStream toClient) {
    onStream(toClient, (relay, client) -> events.read(bytes, sink(relay, client)));
  }

  private static EventReader.Sink sink(EventRelay relay, EventWriter client) {
    return (event, lines) -> {
      if (event == null) {
        client.write(lines);
      } else if (relay.state() != EventRelay.State.FAILED) {
        client.justRead(event, lines);
        relay.accept(event, client);
      }
    };
  }

  @Override
  public boolean hasWholeAnswer() {
    return relay != null && relay.state() != EventRelay.State.OPEN;
  }

  @Override
  public Next endOfEvents(OutputStream toClient) {
    onStream(toClient, (relay, client) -> events.end(sink(relay, client)));
    EventRelay stream = relay();
    if (stream.state() == EventRelay.State.OPEN) {
      throw ExchangeException.upstream("the upstream's stream broke off before its end");
    }
    if (stream.state() == EventRelay.State.FAILED) {
      return Next.DONE;
    }
    Next next =
        Failures.ofAnswer(
            () ->
                decide(
                    plugin.call(stream::answer),
                    (summed, deliveries) ->
                        onStream(
                            toClient,
                            (relay, client) -> relay.finish(summed, deliveries, client))));
    if (next == Next.ASK_AGAIN) {
      events = new EventReader(limits, options.bytes());
      onStream(toClient, EventRelay::restart);
    }
    return next;
  }

  /** The one place where an answer, streamed or not, is delivered or rejected. */
  private Next decide(JsonObject answer, BiConsumer<JsonObject, List<Delivery>> deliver) {
    String member = plugin.call(protocol::usageMember);
    JsonValue sum = UsageSum.of(usage, answer.getOrDefault(member, JsonValue.NULL));
    List<Delivery> deliveries = new ArrayList<>();
    for (Turn turn : plugin.call(() -> protocol.turns(answer, this))) {
      TurnJudge.Ruling ruling = requireNonNull(judge).judge(turn, deliveries.size());
      if (ruling instanceof TurnJudge.Reject reject) {
        if (reject.isFinal() || attempt >= options.attempts()) {
          throw new ExchangeException(
              422,
              "attempts_exhausted",
              "the model gave no valid answer in %d attempt%s; %s"
                  .formatted(attempt, attempt == 1 ? "" : "s", reject.cause()));
        }
        usage = sum;
        rejected = new Rejected(answer, reject.correction());
        return Next.ASK_AGAIN;
      }
      deliveries.add(((TurnJudge.Deliver) ruling).delivery());
    }
    deliver.accept(Trees.isNull(sum) ? answer : JsonParts.with(answer, member, sum), deliveries);
    return Next.DONE;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // That is how a protocol says that it added nothing.
  public void askAgain(byte[] lastRequest, OutputStream toUpstream) {
    Rejected last = requireNonNull(rejected);
    Correction correction = last.correction;
    JsonObject request = Failures.ofRequest(() -> read(lastRequest));
    JsonObject next =
        correction == null
            ? request
            : Failures.ofAnswer(
                () -> plugin.call(() -> protocol.askAgain(request, last.answer, correction, this)));
    hasAddedTurns |= next != request;
    rejected = null;
    attempt++;
    JsonWriter.write(next, toUpstream);
  }

  @Override
  public void failEvents(ExchangeException failure, OutputStream toClient) {
    fail(EngineGateway.error(plugin, failure), toClient);
  }

  @Override
  public void failEvents(int status, byte[] upstreamError, OutputStream toClient) {
    JsonObject own =
        EngineGateway.error(
            plugin,
            new ExchangeException(
                status,
                "upstream_failed",
                "the upstream answered a further attempt with status " + status));
    // Clients match the wording of the vendor's errors, so one that is in its form is kept.
    fail(
        parse(new String(upstreamError, UTF_8))
            .filter(JsonObject.class::isInstance)
            .map(JsonValue::asJsonObject)
            .filter(body -> Failures.ofAnswer(() -> hasFormOf(own, body)))
            .map(body -> withoutAnswer(own, body))
            .orElse(own),
        toClient);
  }

  private static boolean hasFormOf(JsonObject error, JsonObject body) {
    return error.entrySet().stream()
        .allMatch(
            each ->
                body.getOrDefault(each.getKey(), JsonValue.NULL).getValueType()
                    == each.getValue().getValueType());
  }

  /** Beside the error, an object or array could hold a call that nothing has judged. */
  private static JsonObject withoutAnswer(JsonObject error, JsonObject body) {
    Map<String, JsonValue> members = new LinkedHashMap<>(body);
    members
        .entrySet()
        .removeIf(
            each -> each.getValue() instanceof JsonStructure && !error.containsKey(each.getKey()));
    return JsonValues.object(members);
  }

  private void fail(JsonObject error, OutputStream toClient) {
    onStream(
        toClient,
        (relay, client) -> {
          // The upstream's own error has been passed on, and says more.
          if (relay.state() != EventRelay.State.FAILED) {
            relay.fail(error, client);
          }
        });
  }

  private void onStream(OutputStream toClient, BiConsumer<EventRelay, EventWriter> work) {
    Failures.ofAnswer(
        () ->
            plugin.call(
                () -> {
                  work.accept(relay(), new EventWriter(toClient));
                  return true;
                }));
  }

  private EventRelay relay() {
    if (relay == null) {
      relay = plugin.call(() -> protocol.relay(this));
    }
    return relay;
  }

  @Override
  public Counts counts() {
    return judge == null
        ? new Counts(0, 0, 0)
        : new Counts(attempt, judge.repairs, judge.rejections);
  }

  @Override
  public String path() {
    return path;
  }

  @Override
  public JsonObject kept() {
    return kept;
  }

  @Override
  public boolean holdsText() {
    return judge != null && judge.holdsText();
  }

  @Override
  public int attempt() {
    return attempt;
  }

  @Override
  public boolean hasAddedTurns() {
    return hasAddedTurns;
  }

  @Override
  public boolean isReplayable(String arguments) {
    try {
      return new JsonReader(limits).read(arguments) instanceof JsonObject object
          && ToolCalls.fitsDoubles(object);
    } catch (TenonException e) {
      return false;
    }
  }

  @Override
  public Optional<JsonValue> parse(String json) {
    try {
      return Optional.of(SourceReader.read(JsonValues.utf8(json), limits));
    } catch (TenonException e) {
      return Optional.empty();
    }
  }
}
