package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;
import static dev.tenon.lint.Text.quoted;

import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;
import dev.tenon.spi.Place;

/** A hint in {@code _meta}, where no client looks for it. */
public final class HintInMeta implements LintRule {
  @Override
  public String id() {
    return "hint-in-meta";
  }

  @Override
  public void check(LintContext context) {
    for (String key : Hints.in(context.contract(), "_meta").annotations().keySet()) {
      String hint = key.substring(key.lastIndexOf('/') + 1);
      if (Hints.ALL.contains(hint)) {
        context.report(
            WARNING,
            "/_meta/" + Place.escape(key),
            quoted(key) + " has no effect in \"_meta\"",
            "Move it to \"annotations\", as " + quoted(hint) + ".");
      }
    }
  }
}
