package dev.tenon.cli;

import dev.tenon.api.Limits;
import dev.tenon.cli.read.Failure;
import dev.tenon.engine.plugin.Plugins;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;

/**
 * The server's settings that apply here. {@code TENON_A_B} is also the property {@code tenon.a.b}.
 */
record Settings(Host host) {
  Optional<String> text(String name) {
    String property = System.getProperty(name.toLowerCase(Locale.ROOT).replace('_', '.'));
    return Optional.ofNullable(property == null ? host.environment().get(name) : property)
        .map(String::strip)
        .filter(value -> !value.isEmpty());
  }

  /**
   * The built-in plugins and those of the plugins folder. Only the default folder may be missing.
   */
  Plugins plugins() {
    Path usual =
        text("TENON_DATA")
            .map(host.folder()::resolve)
            .orElse(Path.of(System.getProperty("user.home"), ".tenon"))
            .resolve("plugins");
    Optional<Path> folder =
        text("TENON_PLUGINS")
            .map(host.folder()::resolve)
            .or(() -> Optional.of(usual).filter(Files::exists));
    int staleDays =
        (int) number("TENON_STALE_DAYS", Plugins.DEFAULT_STALE_DAYS, 0, Integer.MAX_VALUE);
    return folder
        .map(Plugins::load)
        .orElseGet(Plugins::load)
        .staleAfter(staleDays, Clock.systemUTC());
  }

  Limits limits() {
    Limits usual = Limits.DEFAULTS;
    return new Limits(
        (int) number("TENON_LIMIT_BYTES", usual.bytes(), 1, 1 << 30),
        (int) number("TENON_LIMIT_DEPTH", usual.depth(), 1, 1000),
        (int) number("TENON_LIMIT_NUMBER_LENGTH", usual.numberLength(), 1, Integer.MAX_VALUE),
        (int) number("TENON_LIMIT_ERRORS", usual.errors(), 1, Integer.MAX_VALUE),
        number("TENON_LIMIT_WORK", usual.work(), 1, Long.MAX_VALUE),
        // A run seldom meets a contract twice, and a cache takes time to start.
        number("TENON_LIMIT_CACHE_BYTES", 0, 0, Long.MAX_VALUE));
  }

  private long number(String name, long fallback, long least, long most) {
    String text = text(name).orElse(null);
    if (text == null) {
      return fallback;
    }
    long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
    if (value < least || value > most) {
      throw Failure.misuse(
          name
              + " must be a whole number from "
              + least
              + " to "
              + most
              + ", not \""
              + text
              + "\"");
    }
    return value;
  }
}
