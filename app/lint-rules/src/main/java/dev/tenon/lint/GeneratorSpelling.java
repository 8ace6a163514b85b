package dev.tenon.lint;

import static dev.tenon.api.Severity.WARNING;

import dev.tenon.api.Change;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.LintRule;

/** A spelling that Tenon reads, but that is not standard JSON Schema. */
public final class GeneratorSpelling implements LintRule {
  @Override
  public String id() {
    return "generator-spelling";
  }

  @Override
  public void check(LintContext context) {
    for (Change reading : context.readings()) {
      context.report(
          WARNING,
          reading.pointer(),
          reading.message(),
          "Write it that way, or send the compiled schema: other clients may refuse or ignore this spelling.");
    }
  }
}
