package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;
import java.util.regex.Pattern;

/** A flag by which the model would vouch for its own call. */
public final class SelfReportedApproval extends MemberRule {
  private static final Pattern CLAIM =
      Pattern.compile(
          "(?:(?:is|has|was|user|human|manager|admin)_){0,2}(?:approved|approval|authori[sz]ed|confirm|confirmed|confirmation|consent|consented)(?:_(?:by_[a-z]+|given|granted))?|is_admin");

  @Override
  public String id() {
    return "self-reported-approval";
  }

  @Override
  void check(Member member, LintContext context) {
    // In a tool that only reads, such a flag is a filter.
    if (isOnly(member, "boolean")
        && CLAIM.matcher(Text.snakeCase(member.name())).matches()
        && Verb.of(context.contract().name()) != Verb.READS) {
      context.report(
          WARNING,
          member.schema(),
          "the model sets " + quoted(member.name()) + " itself, so it proves nothing",
          "List it in \"hostFilled\", or remove it and look the approval up in a business rule.");
    }
  }
}
