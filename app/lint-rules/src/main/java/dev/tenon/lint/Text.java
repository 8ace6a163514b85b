package dev.tenon.lint;

import static java.util.stream.Collectors.joining;

import dev.tenon.spi.LintContext;
import jakarta.json.JsonString;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads names and descriptions, and writes them into messages. */
final class Text {
  private static final int LONGEST_QUOTE = 60;
  private static final int MOST_LISTED = 8;
  private static final Pattern BETWEEN_WORDS =
      Pattern.compile(
          "[^\\p{L}\\p{M}\\p{N}]+|(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll}{2})");

  private Text() {}

  /** The words of a sentence or of a name in any case style, in lower case. */
  static List<String> words(String text) {
    return BETWEEN_WORDS
        .splitAsStream(text)
        .filter(word -> !word.isEmpty())
        .map(word -> word.toLowerCase(Locale.ROOT))
        .toList();
  }

  /** The word that says what a name stands for: {@code price} in {@code shippingPrice}. */
  static String lastWord(String name) {
    List<String> words = words(name);
    return words.isEmpty() ? "" : words.get(words.size() - 1);
  }

  static String firstWord(String name) {
    return words(name).stream().findFirst().orElse("");
  }

  /** A name in the one spelling that patterns are written for: {@code user_id}. */
  static String snakeCase(String name) {
    return String.join("_", words(name));
  }

  /** The words of a list that spaces divide. */
  static Set<String> set(String words) {
    return Set.of(words.strip().split("\\s+", -1));
  }

  /** The first few of some names, for a message. */
  static String listed(Collection<String> names) {
    return names.stream().limit(MOST_LISTED).map(Text::quoted).collect(joining(", "))
        + (names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "");
  }

  /** The description of a contract, or else of its schema; empty if it has neither. */
  static String description(LintContext context) {
    String own = context.contract().description();
    if (own != null && !own.isBlank()) {
      return own;
    }
    return context.find(context.shown(), "description").orElse(null) instanceof JsonString text
        ? text.getString().strip()
        : "";
  }

  static String quoted(String text) {
    return '"' + shortened(text) + '"';
  }

  static String shortened(String text) {
    return text.codePoints().limit(LONGEST_QUOTE + 1).count() > LONGEST_QUOTE
        ? text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…"
        : text;
  }
}
