package dev.tenon.engine.base.format;

import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The formats of Draft 2020-12: each is a grammar, and a few have rules beyond it. */
public enum Format {
  DATE_TIME(
      "an RFC 3339 date and time with an offset, such as 2030-01-31T09:00:00Z",
      FormatGrammars.DATE_TIME),
  DATE("an RFC 3339 date, such as 2030-01-31", FormatGrammars.DATE),
  TIME("an RFC 3339 time with an offset, such as 09:00:00Z", FormatGrammars.TIME),
  DURATION("an RFC 3339 duration in whole units, such as P3DT4H30M", FormatGrammars.DURATION),
  EMAIL("an ASCII email address, such as name@example.com", FormatGrammars.EMAIL),
  IDN_EMAIL("an email address, such as name@example.com", FormatGrammars.IDN_EMAIL),
  HOSTNAME("an ASCII host name, such as www.example.com", FormatGrammars.HOSTNAME),
  IDN_HOSTNAME("a host name, such as www.example.com", "[^\\x00-,/:-@\\[-`{-\\x7F]+"),
  IPV4("an IPv4 address, such as 192.0.2.1", FormatGrammars.IPV4),
  IPV6("an IPv6 address, such as 2001:db8::1", FormatGrammars.IPV6),
  URI("a percent-encoded URI with a scheme, such as https://example.com/a%20b", FormatGrammars.URI),
  URI_REFERENCE(
      "a percent-encoded URI or relative reference, such as ../a%20b",
      FormatGrammars.URI_REFERENCE),
  IRI("an IRI with a scheme and no spaces, such as https://example.com/page", FormatGrammars.IRI),
  IRI_REFERENCE(
      "an IRI or relative reference with no spaces, such as ../page", FormatGrammars.IRI_REFERENCE),
  UUID("a UUID, such as 123e4567-e89b-42d3-a456-426614174000", FormatGrammars.UUID),
  URI_TEMPLATE("an RFC 6570 URI template, such as /users/{id}", FormatGrammars.URI_TEMPLATE),
  JSON_POINTER("an RFC 6901 JSON Pointer, such as /items/0", FormatGrammars.JSON_POINTER),
  RELATIVE_JSON_POINTER(
      "a relative JSON Pointer, such as 1/name", FormatGrammars.RELATIVE_JSON_POINTER),
  REGEX("an ECMA-262 regular expression, such as ^[a-z]+$", "[\\s\\S]*");

  private static final Map<String, Format> BY_ID =
      Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(Format::id, format -> format));

  private final String id = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final String expectation;
  private final String grammar;

  // Compiled on first use, since most runs need few formats. A race only compiles it twice.
  @SuppressWarnings("ImmutableEnumChecker")
  private volatile @Nullable EcmaPattern compiled;

  Format(String expectation, String grammar) {
    this.expectation = expectation;
    this.grammar = "^" + grammar + "$";
  }

  /** The format that schemas call by this name, if it is a standard one. */
  public static Optional<Format> named(String name) {
    return Optional.ofNullable(BY_ID.get(name));
  }

  /** The name in schemas, such as {@code date-time}. */
  public String id() {
    return id;
  }

  /** A phrase that completes "must be ...". */
  public String expectation() {
    return expectation;
  }

  /** Whether the text is of this format. */
  public boolean test(String text, Budget budget) {
    return compiled().find(text, budget)
        && switch (this) {
          case DATE_TIME -> DateTimeRules.dayExists(text) && DateTimeRules.secondExists(text, 11);
          case DATE -> DateTimeRules.dayExists(text);
          case TIME -> DateTimeRules.secondExists(text, 0);
          case HOSTNAME -> HostNames.isValidAscii(text, budget);
          case IDN_HOSTNAME -> HostNames.isValidInternational(text, budget);
          case REGEX -> EcmaPattern.isWellFormed(text, budget);
          default -> true;
        };
  }

  /**
   * A short pattern that every value of this format matches, for vendors that lack the format. It
   * uses no {@link dev.tenon.spi.RegexFeature}, and describes the whole string, so it also suits a
   * vendor that anchors every pattern.
   */
  public Optional<String> pattern() {
    return Optional.ofNullable(
        switch (this) {
          case DATE_TIME,
              DATE,
              TIME,
              DURATION,
              HOSTNAME,
              IPV4,
              UUID,
              JSON_POINTER,
              RELATIVE_JSON_POINTER ->
              grammar;
          case EMAIL -> "^[ -~]+@[!-?A-~]+$";
          case IDN_EMAIL -> "^[^\\n]+@[^ @]+$";
          case IDN_HOSTNAME -> "^[^ /:@_]+$";
          case IPV6 -> "^[0-9A-Fa-f]{0,4}(:[0-9A-Fa-f]{0,4}){2,8}(\\.\\d{1,3}){0,3}$";
          case URI -> "^" + FormatGrammars.SCHEME + "[!-~]*$";
          case URI_REFERENCE -> "^[!-~]*$";
          case IRI -> "^" + FormatGrammars.SCHEME + "[^ <>]*$";
          case IRI_REFERENCE -> "^[^ <>]*$";
          case URI_TEMPLATE -> "^([^ {}]|\\{[^ {}]+\\})*$";
          case REGEX -> null;
        });
  }

  /**
   * As {@link #pattern}, but longer where that keeps out common mistakes. It is for a vendor that
   * holds the model to the pattern character by character.
   */
  public Optional<String> closePattern() {
    return switch (this) {
      case EMAIL -> Optional.of("^" + FormatGrammars.NEARLY_EMAIL + "$");
      case URI -> Optional.of("^" + FormatGrammars.SCHEME + FormatGrammars.NEARLY_REFERENCE + "$");
      case URI_REFERENCE ->
          Optional.of("^(" + FormatGrammars.SCHEME + ")?" + FormatGrammars.NEARLY_REFERENCE + "$");
      case IPV6 -> Optional.of(grammar);
      default -> pattern();
    };
  }

  private EcmaPattern compiled() {
    EcmaPattern pattern = compiled;
    if (pattern == null) {
      pattern = EcmaPattern.compile(grammar);
      compiled = pattern;
    }
    return pattern;
  }
}
