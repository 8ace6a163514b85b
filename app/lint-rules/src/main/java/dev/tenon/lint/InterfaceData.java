package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import java.util.Set;
import java.util.regex.Pattern;

/** Something for the user interface, which the host has and a model would make up. */
public final class InterfaceData extends MemberRule {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:^|_)(?:(?:image|img|icon|thumbnail|avatar|logo|banner)_(?:urls?|uri|src)|(?:html|ui|widget|output|card)_template|template_html|css_(?:class|classes|style))$");

  private static final Set<String> SHOWING = Text.set("show render display widget card carousel");

  @Override
  public String id() {
    return "interface-data";
  }

  @Override
  void check(Member member, LintContext context) {
    if (!member.types().contains("string") && !member.types().contains("array")) {
      return;
    }
    if (NAME.matcher(Text.snakeCase(member.name())).find() && !has(member, context, "enum")) {
      // A tool that shows nothing may well work on a picture that the user named.
      boolean shows = Text.words(context.contract().name()).stream().anyMatch(SHOWING::contains);
      context.report(
          shows ? WARNING : INFO,
          member.schema(),
          quoted(member.name()) + " looks like data for the interface, which a model would make up",
          "If it is only for display, have the model name the thing, and return its pictures and markup in the tool's result.");
    }
  }
}
