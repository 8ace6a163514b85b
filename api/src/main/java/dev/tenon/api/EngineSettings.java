package dev.tenon.api;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * Reads the {@code tenon.*} settings that all hosts share. A bad value throws {@link
 * TenonException}.
 */
public final class EngineSettings {
  /** The evaluator recurses with the instance, and a thread's stack must hold that. */
  private static final int MAX_DEPTH = 1000;

  private final Function<String, Optional<String>> source;
  private final Path base;

  /**
   * Reads nothing yet.
   *
   * @param source gives a setting by its property name, such as {@code tenon.limit.bytes}
   * @param base where relative paths start
   */
  public EngineSettings(Function<String, Optional<String>> source, Path base) {
    this.source = source;
    this.base = base;
  }

  /** The environment's name for a property: {@code tenon.a.b} is {@code TENON_A_B}. */
  public static String variable(String name) {
    return name.toUpperCase(Locale.ROOT).replace('.', '_');
  }

  /** A setting without the white space around it. A blank one is not set. */
  public Optional<String> text(String name) {
    return source.apply(name).map(String::strip).filter(value -> !value.isEmpty());
  }

  public long number(String name, long fallback, long least, long most) {
    String text = text(name).orElse(null);
    if (text == null) {
      return fallback;
    }
    long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
    if (value < least || value > most) {
      throw new TenonException(
          Code.INVALID_REQUEST,
          "%s must be a whole number from %d to %d, not \"%s\""
              .formatted(variable(name), least, most, text));
    }
    return value;
  }

  /** The data folder, which need not exist. */
  public Path data() {
    return text("tenon.data")
        .map(base::resolve)
        .orElseGet(() -> Path.of(System.getProperty("user.home"), ".tenon"));
  }

  /** The limits. Each host has its own default and maximum for the size of the cache. */
  public Limits limits(long defaultCacheBytes, long maxCacheBytes) {
    Limits usual = Limits.DEFAULTS;
    return new Limits(
        (int) number("tenon.limit.bytes", usual.bytes(), 1, 1 << 30),
        (int) number("tenon.limit.depth", usual.depth(), 1, MAX_DEPTH),
        (int) number("tenon.limit.number.length", usual.numberLength(), 1, Integer.MAX_VALUE),
        (int) number("tenon.limit.errors", usual.errors(), 1, Integer.MAX_VALUE),
        number("tenon.limit.work", usual.work(), 1, Long.MAX_VALUE),
        number("tenon.limit.cache.bytes", defaultCacheBytes, 0, maxCacheBytes));
  }

  /** A builder with the plugins that are set. Only the default plugins folder may be missing. */
  public TenonBuilder builder() {
    TenonBuilder builder = Tenon.builder();
    text("tenon.plugins")
        .map(base::resolve)
        .or(() -> Optional.of(data().resolve("plugins")).filter(Files::exists))
        .ifPresent(builder::pluginsFolder);
    return builder.staleAfterDays(
        (int) number("tenon.stale.days", TenonBuilder.DEFAULT_STALE_DAYS, 0, Integer.MAX_VALUE));
  }
}
