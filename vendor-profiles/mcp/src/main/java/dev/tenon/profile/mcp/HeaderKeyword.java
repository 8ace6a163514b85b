package dev.tenon.profile.mcp;

import dev.tenon.spi.Extension;
import jakarta.json.JsonString;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Keeps {@code x-mcp-header} only where it is valid, in one input schema. */
final class HeaderKeyword implements Extension {
  static final String KEYWORD = "x-mcp-header";

  private static final Pattern TOKEN = Pattern.compile("[\\w!#$%&'*+.^`|~-]+");
  private static final Set<String> TYPES = Set.of("string", "integer", "boolean");

  private final Set<String> taken = new HashSet<>();

  @Override
  public String keyword() {
    return KEYWORD;
  }

  @Override
  public Optional<String> objection(Use use) {
    if (!use.onProperty()) {
      return unless(
          "it is on a property that is reached from an unwrapped root through \"properties\" alone");
    }
    if (!(use.type() instanceof JsonString type && TYPES.contains(type.getString()))) {
      return unless("the \"type\" beside it is just one of string, integer and boolean");
    }
    if (!(use.value() instanceof JsonString name && TOKEN.matcher(name.getString()).matches())) {
      return unless("its value is an HTTP token");
    }
    return taken.add(name.getString().toLowerCase(Locale.ROOT))
        ? Optional.empty()
        : unless("its value differs from every other in more than letter case");
  }

  private static Optional<String> unless(String condition) {
    return Optional.of(
        "clients drop the whole tool unless "
            + condition
            + ", so this argument is sent in no header");
  }
}
