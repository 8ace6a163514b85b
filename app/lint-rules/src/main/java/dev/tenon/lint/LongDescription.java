package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import java.util.Objects;
import java.util.function.Supplier;

/** A description that some clients would cut short. The threshold is advice. */
public final class LongDescription implements LintRule {
  @Override
  public String id() {
    return "long-description";
  }

  @Override
  public void check(LintContext context) {
    judge(context, Objects.toString(context.contract().description(), ""), () -> "/description");
    for (Member member : context.members()) {
      judge(context, member.description(), () -> context.pointer(member.schema()));
    }
  }

  private static void judge(LintContext context, String description, Supplier<String> pointer) {
    int length = description.codePointCount(0, description.length());
    int most = context.options().descriptionLength();
    if (length > most) {
      context.report(
          WARNING,
          pointer.get(),
          "the description has %s characters, more than the %s advised".formatted(length, most),
          "Put the essentials first, and move reference material to where it is read on demand.");
    }
  }
}
