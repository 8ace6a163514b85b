package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Member;
import jakarta.json.JsonArray;

/** A contract or a member of which the model learns only the name. */
public final class MissingDescription implements LintRule {
  @Override
  public String id() {
    return "missing-description";
  }

  @Override
  public void check(LintContext context) {
    String description = context.contract().description();
    if ((description == null || description.isBlank())
        && context.find(context.shown(), "description").isEmpty()) {
      context.report(
          WARNING,
          "/description",
          "the contract has no description",
          "Say what it is for and when to use it: a model picks a tool by its description.");
    }
    for (Member member : context.members()) {
      // A constant leaves nothing to decide, and an object is explained by its own members.
      if (member.description().isEmpty()
          && !MemberRule.has(member, context, "const", "properties")
          && !(context.find(member.schema(), "enum").orElse(null) instanceof JsonArray values
              && values.size() == 1)) {
        context.report(
            WARNING,
            member.schema(),
            quoted(member.name()) + " has no description",
            "Add a \"description\" that says what the value means and where the model gets it.");
      }
    }
  }
}
