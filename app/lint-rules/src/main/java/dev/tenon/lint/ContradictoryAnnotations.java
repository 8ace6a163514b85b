package dev.tenon.lint;

import static dev.tenon.api.Severity.ERROR;
import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;

/** Hints that disagree with each other or with the tool's name. */
public final class ContradictoryAnnotations implements LintRule {
  @Override
  public String id() {
    return "contradictory-annotations";
  }

  @Override
  public void check(LintContext context) {
    Hints hints = Hints.of(context.contract());
    String name = context.contract().name();
    Verb verb = Verb.of(name);
    boolean reads = hints.says(Hints.READ_ONLY, true);
    if (reads && hints.says(Hints.DESTRUCTIVE, true)) {
      context.report(
          ERROR,
          "/annotations",
          "the tool claims to be both read-only and destructive",
          "Set one of \"readOnlyHint\" and \"destructiveHint\" to false.");
    } else if (reads && verb != Verb.READS && verb != Verb.UNKNOWN) {
      context.report(
          WARNING,
          "/annotations/" + Hints.READ_ONLY,
          quoted(name) + " is named as if it writes, but claims to be read-only",
          "Set \"readOnlyHint\" to false, or rename the tool: clients run read-only tools without asking.");
    } else if (verb == Verb.DESTROYS && hints.says(Hints.DESTRUCTIVE, false)) {
      context.report(
          WARNING,
          "/annotations/" + Hints.DESTRUCTIVE,
          quoted(name) + " is named as if it destroys, but claims only to add",
          "Set \"destructiveHint\" to true, even if the change can be undone.");
    }
  }
}
