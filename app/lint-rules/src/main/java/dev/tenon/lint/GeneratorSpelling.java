package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.tenon.api.Change;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** A spelling that Tenon reads, but that is not standard JSON Schema, once for each kind. */
public final class GeneratorSpelling implements LintRule {
  private static final int MOST_SHOWN = 4;

  @Override
  public String id() {
    return "generator-spelling";
  }

  @Override
  public void check(LintContext context) {
    Map<String, List<Change>> kinds =
        context.readings().stream()
            .sorted(Comparator.comparing(Change::pointer))
            .collect(groupingBy(GeneratorSpelling::kind));
    for (List<Change> alike : kinds.values()) {
      String message =
          alike.stream().map(Change::message).distinct().limit(MOST_SHOWN).collect(joining("; "));
      context.report(
          WARNING,
          alike.get(0).pointer(),
          alike.size() == 1
              ? message
              : "%s (the first of %s such places, which compile lists)"
                  .formatted(message, alike.size()),
          "Write it that way, or send the compiled schema: other clients may refuse or ignore this spelling.");
    }
  }

  /** What it is read as; or its keyword, if that is a value, which differs from place to place. */
  private static String kind(Change reading) {
    String meaning = reading.message().replaceFirst("(?s)^.*? read as ", "");
    return meaning.chars().anyMatch(each -> each == '"' || Character.isDigit(each))
        ? reading.pointer().substring(reading.pointer().lastIndexOf('/') + 1)
        : meaning;
  }
}
