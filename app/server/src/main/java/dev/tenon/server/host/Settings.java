package dev.tenon.server.host;

import dev.tenon.api.EngineSettings;
import dev.tenon.api.GatewayOptions;
import dev.tenon.api.Limits;
import dev.tenon.api.LintOptions;
import dev.tenon.api.Tenon;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.Config;

/** The operator's settings. {@code tenon.a.b} is {@code TENON_A_B} in the environment. */
final class Settings {
  /** The most that the heap may grow to. */
  static final long HEAP = Runtime.getRuntime().maxMemory();

  private final Config config;
  private final EngineSettings shared;

  Settings(Config config) {
    this.config = config;
    this.shared =
        new EngineSettings(
            name -> config.getOptionalValue(name, String.class), Path.of("").toAbsolutePath());
  }

  Tenon engine() {
    Limits limits = shared.limits(Math.min(Limits.DEFAULTS.cacheBytes(), HEAP / 8), HEAP / 2);
    return shared.builder().limits(limits).build();
  }

  Path data() {
    return shared.data();
  }

  /** PostgreSQL's JDBC URL. Without one, the registry is in {@link #data}. */
  Optional<String> databaseUrl() {
    return config.getOptionalValue("tenon.database.url", String.class).map(String::strip);
  }

  /** Where Tenon's own Liberty is to listen. A port of -1 is none. */
  List<InetSocketAddress> addresses() {
    String host = config.getOptionalValue("tenon.host", String.class).orElse("localhost");
    return Stream.of("tenon.port", "tenon.tls.port")
        .flatMap(name -> config.getOptionalValue(name, Integer.class).stream())
        .filter(port -> port > 0)
        .map(
            port ->
                host.equals("*") ? new InetSocketAddress(port) : new InetSocketAddress(host, port))
        .toList();
  }

  long spoolBytes() {
    return shared.number("tenon.limit.spool.bytes", 4L << 30, 1, Long.MAX_VALUE);
  }

  /** The size of a request through the gateway, and of an answer that it judges. */
  int gatewayBytes() {
    return (int)
        shared.number("tenon.limit.gateway.bytes", GatewayOptions.DEFAULT_BYTES, 1, 1 << 30);
  }

  /** What the gateway's requests may hold in memory while they wait for the model. */
  long gatewayMemory() {
    return upstreams().names().isEmpty() ? 0 : HEAP / 16;
  }

  UpstreamSettings upstreams() {
    return new UpstreamSettings(config.getPropertyNames(), shared);
  }

  /** How long a request may wait for memory. */
  Duration longestWait() {
    return Duration.ofSeconds(shared.number("tenon.limit.wait.seconds", 30, 0, 3600));
  }

  LintOptions lint() {
    LintOptions usual = LintOptions.DEFAULTS;
    return new LintOptions(
        usual.profiles(),
        (int) shared.number("tenon.lint.tool.bytes", usual.toolBytes(), 1, Integer.MAX_VALUE),
        (int)
            shared.number(
                "tenon.lint.description.length", usual.descriptionLength(), 1, Integer.MAX_VALUE),
        (int)
            shared.number(
                "tenon.lint.optional.members", usual.optionalMembers(), 1, Integer.MAX_VALUE),
        (int) shared.number("tenon.lint.findings", usual.findings(), 1, Integer.MAX_VALUE),
        (int)
            shared.number("tenon.lint.tool.set.bytes", usual.toolSetBytes(), 1, Integer.MAX_VALUE));
  }

  /** Whether a failed start ends the process. Only a server that hosts nothing else sets this. */
  boolean exitOnFailure() {
    return config.getOptionalValue("tenon.exit.on.failure", Boolean.class).orElse(false);
  }
}
