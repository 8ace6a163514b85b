package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import java.util.regex.Pattern;

/** Something for the user interface, which the host has and a model would make up. */
public final class InterfaceData extends MemberRule {
  private static final Pattern NAME =
      Pattern.compile(
          "(?:^|_)(?:(?:image|img|icon|thumbnail|avatar|logo|banner)_(?:urls?|uri|src)|(?:html|ui|widget|output|card)_template|template_html|css_(?:class|classes|style))$");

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
      context.report(
          WARNING,
          member.schema(),
          quoted(member.name()) + " looks like data for the interface, which a model would make up",
          "Have the model name the thing, and return its pictures and markup in the tool's result.");
    }
  }
}
