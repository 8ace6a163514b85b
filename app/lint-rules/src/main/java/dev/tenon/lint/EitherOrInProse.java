package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static java.util.stream.Collectors.joining;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonString;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Members that exclude or replace each other, where only a description says so. */
public final class EitherOrInProse implements LintRule {
  private static final Pattern SENTENCE_END = Pattern.compile("[.;!?]\\s|\\n");
  private static final Pattern BETWEEN_NAMES = Pattern.compile("[^\\p{L}\\p{N}_-]+");
  private static final Pattern NOT_BOTH =
      Pattern.compile(
          "(?i)\\b(?:(?:not|never) both|mutually exclusive|(?:exactly|only|at most) one of|(?:cannot|can't|must not|may not|do not) (?:be )?(?:combined?|(?:used?|set|given|provided?|specify|specified) (?:together|with|both)))\\b");
  private static final Pattern AT_LEAST_ONE =
      Pattern.compile(
          "(?i)\\bat least one of\\b|\\beither\\b.{1,80}\\b(?:is required|must be (?:provided|given|specified|set))");
  private static final Pattern CONDITIONAL = Pattern.compile("(?i)\\b(?:if|when|unless|for)\\b");

  /** Any of these may already say it. */
  private static final Set<String> RELATING =
      Text.set("oneOf anyOf not if dependencies dependentSchemas minProperties maxProperties");

  @Override
  public String id() {
    return "either-or-in-prose";
  }

  @Override
  public void check(LintContext context) {
    if (!context.contract().rules().isEmpty()) {
      return;
    }
    Map<SchemaView, Map<String, Member>> objects = new LinkedHashMap<>();
    context
        .members()
        .forEach(
            member ->
                objects
                    .computeIfAbsent(member.owner(), owner -> new LinkedHashMap<>())
                    .put(member.name(), member));
    objects.forEach(
        (object, optional) -> {
          optional.keySet().removeAll(object.required());
          if (optional.size() < 2
              || context.conjuncts(object).stream()
                  .flatMap(part -> Constraints.written(part).stream())
                  .anyMatch(RELATING::contains)) {
            return;
          }
          String own =
              object.keyword("description").orElse(null) instanceof JsonString text
                  ? text.getString()
                  : "";
          read(
              object.equals(context.shown()) ? Text.description(context) + "\n" + own : own,
              null,
              object,
              optional,
              context);
          optional.forEach(
              (name, member) -> read(member.description(), name, object, optional, context));
        });
  }

  /** Reads the description of an object, or of its member {@code self}. */
  private static void read(
      String description,
      @Nullable String self,
      SchemaView object,
      Map<String, Member> optional,
      LintContext context) {
    for (String sentence : SENTENCE_END.split(description, -1)) {
      boolean excludes = NOT_BOTH.matcher(sentence).find();
      if (!excludes
          && (!AT_LEAST_ONE.matcher(sentence).find() || CONDITIONAL.matcher(sentence).find())) {
        continue;
      }
      Set<String> names = new TreeSet<>();
      BETWEEN_NAMES.splitAsStream(sentence).filter(optional::containsKey).forEach(names::add);
      if (excludes && names.size() == 1 && self != null) {
        names.add(self);
      }
      // Beside a choice of actions, only some of them may need a member.
      if (!excludes && names.size() > 1 && DoEverything.actionCount(object, context) > 1) {
        continue;
      }
      // A flag that is given as false excludes nothing.
      if (names.size() > 1
          && names.stream()
              .map(optional::get)
              .noneMatch(member -> member != null && MemberRule.isOnly(member, "boolean"))) {
        context.report(
            WARNING,
            object,
            "only a description says that "
                + (excludes ? "%s exclude each other" : "one of %s is needed")
                    .formatted(Text.listed(names)),
            "Say it in the schema too, with "
                + keyword(excludes, names)
                + ". Send the tool as compiled: some vendors refuse that keyword.");
      }
    }
  }

  private static String keyword(boolean excludes, Set<String> names) {
    if (!excludes) {
      return "an \"anyOf\" that has a \"required\" for each choice";
    }
    return names.size() == 2
        ? "\"not\": {\"required\": ["
            + names.stream().map(JsonValues::quote).collect(joining(", "))
            + "]}"
        : "a \"not\": {\"required\": […]} for each pair that is barred";
  }
}
