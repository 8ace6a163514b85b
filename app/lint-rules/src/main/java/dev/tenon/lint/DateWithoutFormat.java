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
  private static final Pattern STATED =
      Pattern.compile("(?i)ISO[ -]?8601|RFC[ -]?3339|yyyy|\\d{4}-\\d\\d-\\d\\d");

  @Override
  public String id() {
    return "date-without-format";
  }

  @Override
  void check(Member member, LintContext context) {
    if (!isFreeText(member, context)) {
      return;
    }
    String hint = "Add \"format\": \"date\" or \"date-time\", or a \"pattern\".";
    if (STATED.matcher(member.description()).find()) {
      // Such members often take several forms, which no one format covers.
      context.report(
          INFO,
          member.schema(),
          "only the description gives the form of "
              + quoted(member.name())
              + ", so nothing checks it",
          hint);
    } else if (NAME.matcher(Text.snakeCase(member.name())).find()) {
      context.report(
          WARNING, member.schema(), quoted(member.name()) + " is a date without a format", hint);
    }
  }
}
