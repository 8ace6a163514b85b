package dev.tenon.server.host;

import dev.tenon.api.EngineSettings;
import dev.tenon.api.Gateway;
import dev.tenon.api.GatewayOptions;
import dev.tenon.api.Tenon;
import dev.tenon.api.TenonException;
import dev.tenon.server.gateway.Upstream;
import dev.tenon.server.gateway.UpstreamMetrics;
import dev.tenon.server.registry.Catalog;
import dev.tenon.server.registry.Registry;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.microprofile.metrics.MetricRegistry;

/** Reads {@code TENON_UPSTREAM_NAME_…}. No message quotes a key, or a URL, which may hold one. */
final class UpstreamSettings {
  private static final String PREFIX = "TENON_UPSTREAM_";
  private static final List<String> KINDS =
      List.of("URL", "PROFILE", "KEY", "ATTEMPTS", "REPAIR", "REGISTRY", "TIMEOUT");
  private static final Pattern VARIABLE =
      Pattern.compile(PREFIX + "([A-Z0-9_]+)_(" + String.join("|", KINDS) + ")");
  private static final int MOST_ATTEMPTS = 20;

  /** As long as the vendors' SDKs wait, since a model may think for minutes without a word. */
  private static final int TIMEOUT_SECONDS = 600;

  private final Iterable<String> properties;
  private final EngineSettings settings;

  UpstreamSettings(Iterable<String> properties, EngineSettings settings) {
    this.properties = properties;
    this.settings = settings;
  }

  /** The upstreams' names, in lower case. */
  Set<String> names() {
    Set<String> names = new TreeSet<>();
    for (String property : properties) {
      String variable = EngineSettings.variable(property);
      if (variable.startsWith(PREFIX) && settings.text(property).isPresent()) {
        Matcher parts = VARIABLE.matcher(variable);
        require(
            parts.matches(),
            variable
                + " is no setting; an upstream has "
                + PREFIX
                + "NAME_ and then one of "
                + String.join(", ", KINDS));
        names.add(parts.group(1).toLowerCase(Locale.ROOT));
      }
    }
    return names;
  }

  Upstream read(String name, Tenon engine, Registry registry, int bytes, MetricRegistry metrics) {
    String profile = required(name, "profile");
    boolean usesRegistry = flag(name, "registry", false);
    GatewayOptions options =
        new GatewayOptions(
            profile,
            (int)
                settings.number(
                    property(name, "attempts"), GatewayOptions.DEFAULT_ATTEMPTS, 1, MOST_ATTEMPTS),
            flag(name, "repair", true),
            bytes,
            tool -> Optional.empty());
    Gateway plain;
    try {
      plain = engine.gateway(options);
    } catch (TenonException e) {
      throw new IllegalArgumentException(variable(name, "profile") + ": " + e.getMessage(), e);
    }
    String key = settings.text(property(name, "key")).orElse(null);
    require(
        key == null || key.matches("[!-~]+"),
        variable(name, "key") + " must be printable ASCII, without spaces");
    return new Upstream(
        url(name),
        key,
        Duration.ofSeconds(settings.number(property(name, "timeout"), TIMEOUT_SECONDS, 1, 86_400)),
        plain,
        usesRegistry ? () -> withContracts(registry.catalog(), options) : () -> plain,
        new UpstreamMetrics(name, metrics));
  }

  /** One request sees the registry as it is at one moment. */
  private static Gateway withContracts(Catalog catalog, GatewayOptions options) {
    return catalog
        .engine()
        .gateway(
            new GatewayOptions(
                options.profile(),
                options.attempts(),
                options.repair(),
                options.bytes(),
                catalog::latest));
  }

  private String url(String name) {
    String url = required(name, "url").replaceAll("/+$", "");
    boolean isPlain;
    try {
      URI uri = new URI(url);
      isPlain = url.matches("https?://[^?#@]+") && HttpURI.from(uri).getHost() != null;
    } catch (URISyntaxException | IllegalArgumentException e) {
      isPlain = false;
    }
    require(
        isPlain,
        variable(name, "url")
            + " must start with http:// or https://, and have no user name, query or fragment");
    return url;
  }

  private boolean flag(String name, String kind, boolean fallback) {
    String text =
        settings.text(property(name, kind)).orElse("" + fallback).toLowerCase(Locale.ROOT);
    require(text.matches("true|false"), variable(name, kind) + " must be true or false");
    return text.equals("true");
  }

  private String required(String name, String kind) {
    return settings
        .text(property(name, kind))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "the upstream " + name + " needs " + variable(name, kind)));
  }

  private static String property(String name, String kind) {
    return "tenon.upstream." + name + "." + kind;
  }

  private static String variable(String name, String kind) {
    return EngineSettings.variable(property(name, kind));
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
