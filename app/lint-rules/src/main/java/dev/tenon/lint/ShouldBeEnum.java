package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;
import static java.util.stream.Collectors.joining;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A string whose choices are listed in words, where nothing enforces them. */
public final class ShouldBeEnum extends MemberRule {
  private static final String CHOICE = "['\"`]?[\\p{L}\\p{N}_+-]{1,40}+['\"`]?";
  private static final String BETWEEN = "(?: ?[,|/、，] ?(?:or |and )?| or | ?或 ?)";
  private static final Pattern LIST =
      Pattern.compile(
          "(?i)(?:\\b(?:one of(?: the following)?|either|(?:allowed|valid|possible|accepted|supported) (?:values|options)(?: are)?|options are|must be|can be)\\b|\\b(?:options|choices):|可选值|取值)[:：]? ?[\\[(]?"
              + "(%1$s(?:%2$s%1$s){1,50})[\\])]?(?:[.。;](?!\\w)|\\n|$)".formatted(CHOICE, BETWEEN));
  private static final Pattern OPEN_ENDED =
      Pattern.compile("(?i)\\betc\\b|\\.\\.\\.|comma[ -]separated|\\b(?:null|empty|omitted)\\b");

  @Override
  public String id() {
    return "should-be-enum";
  }

  @Override
  void check(Member member, LintContext context) {
    if (!isFreeText(member, context)) {
      return;
    }
    Matcher list = LIST.matcher(member.description());
    if (list.find() && !OPEN_ENDED.matcher(member.description()).find()) {
      String choices =
          Stream.of(list.group(1).replaceAll("['\"`]", "").split(BETWEEN, -1))
              .map(Text::quoted)
              .collect(joining(", "));
      context.report(
          WARNING,
          member.schema(),
          "the description of "
              + quoted(member.name())
              + " lists its choices, but any string passes",
          "Add \"enum\": [" + choices + "].");
    }
  }
}
