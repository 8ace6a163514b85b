package dev.tenon.server.host;

import dev.tenon.api.Limits;
import dev.tenon.api.LintOptions;
import dev.tenon.engine.plugin.Plugins;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.Config;

/** The operator's settings. {@code tenon.a.b} is {@code TENON_A_B} in the environment. */
final class Settings {
  /** The evaluator recurses with the instance, and a request thread's stack must hold that. */
  private static final int DEEPEST = 1000;

  private static final int LARGEST_BODY = 1 << 30;

  /** The most that the heap may grow to. */
  static final long HEAP = Runtime.getRuntime().maxMemory();

  private final Config config;

  Settings(Config config) {
    this.config = config;
  }

  Path data() {
    return path("tenon.data").orElseGet(() -> Path.of(System.getProperty("user.home"), ".tenon"));
  }

  /** The plugins folder. Only the default one may be missing. */
  Optional<Path> plugins() {
    return path("tenon.plugins")
        .or(() -> Optional.of(data().resolve("plugins")).filter(Files::exists));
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
    return number("tenon.limit.spool.bytes", 4L << 30, 1, Long.MAX_VALUE);
  }

  /** How long a request may wait for memory. */
  Duration longestWait() {
    return Duration.ofSeconds(number("tenon.limit.wait.seconds", 30, 0, 3600));
  }

  int staleDays() {
    return (int) number("tenon.stale.days", Plugins.DEFAULT_STALE_DAYS, 0, Integer.MAX_VALUE);
  }

  Limits limits() {
    Limits usual = Limits.DEFAULTS;
    return new Limits(
        (int) number("tenon.limit.bytes", usual.bytes(), 1, LARGEST_BODY),
        (int) number("tenon.limit.depth", usual.depth(), 1, DEEPEST),
        (int) number("tenon.limit.number.length", usual.numberLength(), 1, Integer.MAX_VALUE),
        (int) number("tenon.limit.errors", usual.errors(), 1, Integer.MAX_VALUE),
        number("tenon.limit.work", usual.work(), 1, Long.MAX_VALUE),
        number("tenon.limit.cache.bytes", Math.min(usual.cacheBytes(), HEAP / 8), 0, HEAP / 2));
  }

  LintOptions lint() {
    LintOptions usual = LintOptions.DEFAULTS;
    return new LintOptions(
        usual.profiles(),
        (int) number("tenon.lint.tool.bytes", usual.toolBytes(), 1, Integer.MAX_VALUE),
        (int)
            number(
                "tenon.lint.description.length", usual.descriptionLength(), 1, Integer.MAX_VALUE),
        (int) number("tenon.lint.optional.members", usual.optionalMembers(), 1, Integer.MAX_VALUE),
        (int) number("tenon.lint.findings", usual.findings(), 1, Integer.MAX_VALUE));
  }

  /** Whether a failed start ends the process. Only a server that hosts nothing else sets this. */
  boolean exitOnFailure() {
    return config.getOptionalValue("tenon.exit.on.failure", Boolean.class).orElse(false);
  }

  private Optional<Path> path(String name) {
    return config.getOptionalValue(name, String.class).map(Path::of).map(Path::toAbsolutePath);
  }

  private long number(String name, long fallback, long least, long most) {
    String text = config.getOptionalValue(name, String.class).orElse("" + fallback).strip();
    long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
    if (value < least || value > most) {
      throw new IllegalArgumentException(
          "%s must be a whole number from %d to %d, not \"%s\""
              .formatted(name.toUpperCase(Locale.ROOT).replace('.', '_'), least, most, text));
    }
    return value;
  }
}
