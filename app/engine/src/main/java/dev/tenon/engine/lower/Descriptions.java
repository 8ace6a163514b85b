package dev.tenon.engine.lower;

import dev.tenon.engine.json.Kind;
import dev.tenon.engine.json.Trees;
import dev.tenon.engine.schema.Schema;
import jakarta.json.JsonArray;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;

/** Gathers what the author told the model about a value. */
final class Descriptions {
  private static final int MAX_EXAMPLE = 120;

  private Descriptions() {}

  /**
   * The schemas' descriptions, then their defaults and examples.
   *
   * @param name the member's name, which a title need not repeat
   */
  static String of(Collection<Schema> voices, String name) {
    Set<String> told = new LinkedHashSet<>();
    voices.forEach(voice -> told.add(voice.text("description")));
    told.remove("");
    if (told.isEmpty()) {
      voices.stream()
          .map(voice -> voice.text("title"))
          .filter(title -> !letters(title).equals(letters(name)))
          .findFirst()
          .ifPresent(told::add);
    }
    for (Schema voice : voices) {
      if (JsonValue.TRUE.equals(voice.annotation("deprecated"))) {
        told.add("Deprecated.");
      }
      JsonValue fallback = voice.annotation("default");
      if (fallback != null && !Trees.isNull(fallback) && isBrief(fallback, voice)) {
        told.add("Default: " + fallback + ".");
      }
      if (voice.annotation("examples") instanceof JsonArray examples
          && !examples.isEmpty()
          && isBrief(examples.get(0), voice)) {
        told.add("Example: " + examples.get(0) + ".");
      }
    }
    return join(told);
  }

  /**
   * An object or a tuple would show the contract's shape, which may not be the one that the model
   * must write.
   */
  private static boolean isBrief(JsonValue value, Schema voice) {
    if (value instanceof JsonArray items) {
      return items.size() <= MAX_EXAMPLE
          && voice.conjuncts().stream()
              .allMatch(each -> each.keywords().arrays().prefix().isEmpty())
          && items.stream().allMatch(item -> !Kind.of(item).isContainer() && isBrief(item, voice))
          && value.toString().length() <= MAX_EXAMPLE;
    }
    return !(value instanceof JsonObject) && Tally.length(value) <= MAX_EXAMPLE;
  }

  /** Joins texts into sentences. */
  static String join(Collection<String> texts) {
    StringBuilder joined = new StringBuilder();
    for (String text : texts) {
      if (!joined.isEmpty() && !text.isEmpty()) {
        joined.append(Character.isLetterOrDigit(joined.charAt(joined.length() - 1)) ? ". " : " ");
      }
      joined.append(text);
    }
    return joined.toString();
  }

  private static String letters(String text) {
    StringBuilder letters = new StringBuilder();
    text.codePoints()
        .filter(Character::isLetterOrDigit)
        .map(Character::toLowerCase)
        .forEach(letters::appendCodePoint);
    return letters.toString();
  }
}
