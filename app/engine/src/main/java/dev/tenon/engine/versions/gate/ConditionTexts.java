package dev.tenon.engine.versions.gate;

import dev.tenon.engine.base.json.Trees;
import dev.tenon.engine.base.limits.Budget;
import dev.tenon.engine.base.pattern.EcmaPattern;
import dev.tenon.engine.base.pattern.InvalidPatternException;
import dev.tenon.engine.base.pattern.PatternSampler;
import dev.tenon.engine.versions.migrate.StepExpression;
import jakarta.json.JsonString;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Strings that may make a condition hold. Whether they are valid is for the caller to find out. */
final class ConditionTexts {
  private static final Pattern DATE = Pattern.compile("[1-8][0-9]{3}-[0-9]{2}-[0-9]{2}.*");

  private final Budget budget;
  private final Map<String, List<String>> samples = new HashMap<>();

  ConditionTexts(Budget budget) {
    this.budget = budget;
  }

  /** What the condition looks for, alone and as part of a value that the member may have. */
  Stream<JsonValue> of(StepExpression condition, JsonValue example) {
    String plain = example instanceof JsonString text ? text.getString() : "";
    List<String> parts =
        condition.patterns().stream()
            .flatMap(pattern -> samples.computeIfAbsent(pattern, this::sample).stream())
            .toList();
    Stream<String> together =
        parts.size() < 2
            ? Stream.empty()
            : Stream.of(String.join("", parts), parts.get(parts.size() - 1) + parts.get(0));
    return Stream.of(
            condition.constants().stream().flatMap(ConditionTexts::yearsAround),
            together,
            parts.stream(),
            parts.stream().flatMap(part -> within(plain, part)))
        .flatMap(texts -> texts)
        .map(this::counted);
  }

  private JsonValue counted(String text) {
    budget.spend(20L + text.length());
    return Trees.string(text);
  }

  private List<String> sample(String pattern) {
    budget.spend(100L * pattern.length());
    try {
      return List.of(new PatternSampler(EcmaPattern.compile(pattern), budget).sample(0, 0));
    } catch (InvalidPatternException e) {
      // The expression's language may have a syntax of its own.
      return List.of();
    }
  }

  /** The part in place of the text's start or end, and beside it. */
  private static Stream<String> within(String text, String part) {
    int shared = Math.min(text.length(), part.length());
    return Stream.of(
        part + text.substring(shared),
        text.substring(0, text.length() - shared) + part,
        part + text,
        text + part,
        "a" + part,
        part + "a");
  }

  /** Four years apart, so that a leap day stays a day. */
  private static Stream<String> yearsAround(JsonValue constant) {
    if (!(constant instanceof JsonString date) || !DATE.matcher(date.getString()).matches()) {
      return Stream.empty();
    }
    String text = date.getString();
    return Stream.of(-4, 4)
        .map(years -> (Integer.parseInt(text.substring(0, 4)) + years) + text.substring(4));
  }
}
