package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.Member;

/** An array that does not say whether it may be empty. */
public final class ArrayWithoutMinItems extends MemberRule {
  @Override
  public String id() {
    return "array-without-min-items";
  }

  @Override
  void check(Member member, LintContext context) {
    if (isOnly(member, "array") && !has(member, context, "minItems", "contains", "enum", "const")) {
      context.report(
          INFO,
          member.schema(),
          quoted(member.name()) + " may be an empty list",
          "Add \"minItems\": 1, or \"minItems\": 0 if an empty list is meant.");
    }
  }
}
