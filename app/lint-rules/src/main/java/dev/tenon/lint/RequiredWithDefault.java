package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import dev.tenon.spi.SchemaView;
import jakarta.json.JsonValue;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A member that must be given, although its default or its description says that it need not. */
public final class RequiredWithDefault implements LintRule {
  private static final Pattern OPTIONAL =
      Pattern.compile(
          "(?i)^optional\\b|\\(optional\\)|\\bdefaults to\\b|\\bdefault (?:value )?is\\b|\\bif (?:omitted|not (?:provided|specified|given))\\b");

  @Override
  public String id() {
    return "required-with-default";
  }

  @Override
  public void check(LintContext context) {
    Map<SchemaView, Set<String>> required = new HashMap<>();
    for (Member member : context.members()) {
      // Where null may be given, it is the way to ask for the default.
      if (!required.computeIfAbsent(member.owner(), SchemaView::required).contains(member.name())
          || MemberRule.isConstant(member, context)) {
        continue;
      }
      boolean hasDefault = member.schema().keyword("default").isPresent();
      if ((hasDefault || OPTIONAL.matcher(member.description()).find())
          && !context.accepts(member.schema(), JsonValue.NULL)) {
        context.report(
            WARNING,
            member.schema(),
            quoted(member.name())
                + (hasDefault
                    ? " is required, so its default never applies"
                    : " is required, but its description says that it may be left out"),
            "If the tool works without it, take it out of \"required\". Otherwise remove "
                + (hasDefault ? "the default." : "those words."));
      }
    }
  }
}
