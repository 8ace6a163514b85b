package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.util.stream.Collectors.joining;

import dev.tenon.api.JsonValues;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import jakarta.json.JsonString;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A string whose choices are listed in words, where nothing enforces them. */
public final class ShouldBeEnum extends MemberRule {
  private static final String QUOTED = "(?:'[^'\\n]{1,40}+'|\"[^\"\\n]{1,40}+\"|`[^`\\n]{1,40}+`)";
  private static final String WORD = "(?:(?!(?:or|and)\\b)[\\p{L}\\p{N}_+-]{1,40}+)";
  private static final String BETWEEN = "(?: ?[,|、，] ?(?:or |and )?| or | and | ?或 ?)";

  /** Words that announce literal values, so that those need no quotes. */
  private static final String ANNOUNCED =
      "\\b(?:one of(?: the following)?|(?:allowed|valid|possible|accepted|supported|available) (?:values|options)(?: are)?|options are)\\b|\\b(?:options|choices):|可选值|取值";

  /** After these, bare words may be kinds of value, as in "either name or ID". */
  private static final String SUGGESTED =
      "\\b(?:either|must be|can be|(?:values|options) include)\\b";

  /** A bare colon or bracket announces choices only if "or" joins them, and they are no formats. */
  private static final String LABELLED =
      "(?<!formats?|patterns?)(?:[:：]| (?=\\())(?=[^\\n]{1,400}? or ['\"`])";

  private static final Pattern DEFAULT =
      Pattern.compile(
          "(?i)(?:, | ?[(\\[])defaults?(?: is| to)? ?[:= ] ?("
              + QUOTED
              + "|"
              + WORD
              + ")[)\\]]?(?=\\.?$)");

  private static final List<Pattern> LISTS =
      List.of(
          list(ANNOUNCED + "|" + SUGGESTED, QUOTED), list(ANNOUNCED, WORD), list(LABELLED, QUOTED));
  private static final Pattern LITERAL = Pattern.compile("(?<![\\p{L}\\p{N}])" + QUOTED);
  private static final Pattern OPEN_ENDED =
      Pattern.compile(
          "(?i)\\.\\.\\.|…|[<{*]|\\be\\.g|\\b(?:etc|separated|null|empty|blank|such as|like|for instance|examples?|any|others?|custom|also|more|multiple|combination|combined?|list of)\\b");

  /** Members of these names take several of their choices in one string. */
  private static final Set<String> SEVERAL = Text.set("expand fields include exclude select");

  private static Pattern list(String opening, String choice) {
    return Pattern.compile(
        "(?i)(?:"
            + opening
            + ")[:：]? ?[\\[(]?"
            + "(%1$s(?:%2$s%1$s){1,50})[\\])]?(?:[.。;](?!\\w)|\\n|$)".formatted(choice, BETWEEN));
  }

  @Override
  public String id() {
    return "should-be-enum";
  }

  @Override
  void check(Member member, LintContext context) {
    String description = member.description();
    if (!isFreeText(member, context)
        || SEVERAL.contains(Text.lastWord(member.name()))
        || OPEN_ENDED.matcher(description).find()) {
      return;
    }
    Matcher stated = DEFAULT.matcher(description);
    boolean hasDefault = stated.find();
    Set<String> choices =
        choices(hasDefault ? description.substring(0, stated.start()) : description);
    // A value that is named elsewhere shows that the list is not whole.
    if (choices.size() > 1
        && choices.containsAll(literals(description))
        && (!hasDefault || stated.group(1).matches(QUOTED) || choices.contains(stated.group(1)))
        && !(context.find(member.schema(), "default").orElse(null) instanceof JsonString usual
            && !choices.contains(usual.getString()))) {
      context.report(
          WARNING,
          member.schema(),
          "the description of "
              + quoted(member.name())
              + " lists its choices, but any string passes",
          "If those are all, add \"enum\": ["
              + choices.stream().map(JsonValues::quote).collect(joining(", "))
              + "].");
    }
  }

  private static Set<String> choices(String description) {
    for (Pattern pattern : LISTS) {
      Matcher list = pattern.matcher(description);
      if (list.find()) {
        List<String> literals = literals(list.group(1));
        return new LinkedHashSet<>(
            literals.isEmpty() ? List.of(list.group(1).split(BETWEEN, -1)) : literals);
      }
    }
    return Set.of();
  }

  private static List<String> literals(String text) {
    return LITERAL
        .matcher(text)
        .results()
        .map(found -> text.substring(found.start() + 1, found.end() - 1))
        .toList();
  }
}
