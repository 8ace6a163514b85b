package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import java.util.regex.Pattern;

/** A date in a string that any text would satisfy. */
public final class DateWithoutFormat extends MemberRule {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:^|_)(?:date|datetime|timestamp|deadline|birthday|birthdate|dob)$|^date_(?:of|from|to)|(?:ed|read|due|expires|starts?|ends?)_at$");
  private static final Pattern STANDARD =
      Pattern.compile("(?i)ISO[ -]?8601|RFC[ -]?3339|yyyy-mm-dd");

  /** It gives a form of its own, or shows that the value picks a date and is none. */
  private static final Pattern EXPLAINED =
      Pattern.compile(
          "(?i)\\d|\\b(?:yy|mm\\b|iso\\b|format|epoch|unix|e\\.g|example|such as|natural language|relative|today|values? |sort|name of)|^(?:which|whether)\\b|`|\\s['\"]");

  @Override
  public String id() {
    return "date-without-format";
  }

  @Override
  void check(Member member, LintContext context) {
    if (!isFreeText(member, context)) {
      return;
    }
    // Neither hint names one format outright: such members often take several forms.
    if (STANDARD.matcher(member.description()).find()) {
      context.report(
          INFO,
          member.schema(),
          "only the description gives the form of "
              + quoted(member.name())
              + ", so nothing checks it",
          "If the tool takes just one form, add \"format\": \"date\" or \"date-time\", or a \"pattern\".");
    } else if (NAME.matcher(Text.snakeCase(member.name())).find()
        && !EXPLAINED.matcher(member.description()).find()
        && !has(member, context, "examples", "default")) {
      context.report(
          WARNING,
          member.schema(),
          quoted(member.name()) + " is a date, and nothing says how to write it",
          "Give the form that the tool reads in the description. If that is YYYY-MM-DD, add \"format\": \"date\".");
    }
  }
}
