package dev.tenon.engine.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.api.Caller;
import dev.tenon.api.Exchange;
import dev.tenon.api.ExchangeException;
import dev.tenon.api.Gateway;
import dev.tenon.api.GatewayOptions;
import dev.tenon.api.Limits;
import dev.tenon.engine.base.json.JsonWriter;
import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.model.plugin.InstalledPlugin;
import dev.tenon.spi.protocol.Protocol;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the protocol for each request to one upstream. */
public final class EngineGateway implements Gateway {
  private static final String AUTHORIZATION = "authorization";

  private final List<InstalledPlugin<Protocol>> protocols;
  private final String profileId;
  private final GatewayOptions options;
  private final Limits limits;
  private final TextCache cache;
  private final Set<String> keyHeaderNames;

  public EngineGateway(
      Collection<InstalledPlugin<Protocol>> protocols,
      String profileId,
      GatewayOptions options,
      Limits limits,
      TextCache cache) {
    this.protocols = List.copyOf(protocols);
    this.profileId = profileId;
    this.options = options;
    this.limits = limits;
    this.cache = cache;
    this.keyHeaderNames =
        Stream.concat(
                Stream.of(AUTHORIZATION),
                protocols.stream().map(each -> keyHeader(each, "").getKey()))
            .collect(Collectors.toUnmodifiableSet());
  }

  @Override
  public Optional<Exchange> exchange(
      String method, String path, Map<String, JsonValue> hostValues, Caller caller) {
    Optional<InstalledPlugin<Protocol>> asked =
        method.equals("POST") ? handling(path) : Optional.empty();
    return asked
        .<Exchange>map(
            each -> new ModelExchange(each, path, options, limits, cache, hostValues, caller))
        .or(
            () ->
                first(each -> each.readsStored(method, path))
                    .map(
                        each ->
                            new StoredExchange(
                                each, limits, new EventReader(limits, options.bytes()))));
  }

  @Override
  public Map<String, String> keyHeaders(String path, String key) {
    Map<String, String> headers = new HashMap<>();
    Optional<InstalledPlugin<Protocol>> spoken = spokenAt(path);
    // A server that speaks another vendor's protocol often takes only a bearer token.
    if (spoken.filter(each -> each.call(() -> isOwn(each.plugin()))).isEmpty()) {
      headers.put(AUTHORIZATION, "Bearer " + key);
    }
    spoken
        .map(each -> keyHeader(each, key))
        .ifPresent(header -> headers.put(header.getKey(), header.getValue()));
    return headers;
  }

  @Override
  public Set<String> keyHeaderNames() {
    return keyHeaderNames;
  }

  @Override
  public byte[] keepAlive(String path, String userAgent) {
    boolean failsOnComments =
        spokenAt(path)
            .filter(each -> each.call(() -> each.plugin().failsOnComments(userAgent)))
            .isPresent();
    return (failsOnComments ? "\n" : ": keep-alive\n\n").getBytes(UTF_8);
  }

  @Override
  public byte[] error(String path, ExchangeException failure) {
    return JsonWriter.bytes(
        spokenAt(path)
            .map(each -> error(each, failure))
            .orElseGet(
                () ->
                    Trees.object()
                        .add(
                            "error",
                            Trees.object()
                                .add("message", message(failure))
                                .add("code", failure.code()))
                        .build()));
  }

  static JsonObject error(InstalledPlugin<Protocol> protocol, ExchangeException failure) {
    return protocol.call(
        () -> protocol.plugin().error(failure.status(), failure.code(), message(failure)));
  }

  /** The client takes the gateway for its vendor, so the message says who speaks. */
  private static String message(ExchangeException failure) {
    return "Tenon: " + failure.getMessage();
  }

  private Optional<InstalledPlugin<Protocol>> spokenAt(String path) {
    return handling(path).or(() -> first(this::isOwn));
  }

  private Optional<InstalledPlugin<Protocol>> handling(String path) {
    return first(each -> each.handles(path));
  }

  private boolean isOwn(Protocol protocol) {
    return protocol.profiles().contains(profileId);
  }

  private Optional<InstalledPlugin<Protocol>> first(Predicate<Protocol> test) {
    return protocols.stream().filter(each -> each.call(() -> test.test(each.plugin()))).findFirst();
  }

  private static Map.Entry<String, String> keyHeader(
      InstalledPlugin<Protocol> protocol, String key) {
    return protocol.call(() -> protocol.plugin().keyHeader(key));
  }
}
