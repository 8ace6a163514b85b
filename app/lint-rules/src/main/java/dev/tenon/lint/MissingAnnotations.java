package dev.tenon.lint;

import static dev.tenon.api.Severity.INFO;
import static dev.tenon.api.Severity.WARNING;

import dev.tenon.api.Contract;
import dev.tenon.spi.LintContext;
import dev.tenon.spi.ToolSetContext;
import dev.tenon.spi.ToolSetRule;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** A tool that leaves clients to assume MCP's defaults: writing, destructive and open-world. */
public final class MissingAnnotations implements ToolSetRule {
  @Override
  public String id() {
    return "missing-annotations";
  }

  /** Where readers and destroyers alike state nothing, a client must treat them the same. */
  @Override
  public void checkSet(ToolSetContext set) {
    List<Verb> silent =
        set.tools().stream()
            .map(LintContext::contract)
            .filter(tool -> Hints.ALL.stream().noneMatch(Hints.of(tool)::states))
            .map(tool -> Verb.of(tool.name()))
            .toList();
    if (silent.contains(Verb.DESTROYS)) {
      set.report(
          WARNING,
          "%s of the tools state no hints, so a client cannot tell the %s named as destroying from the rest"
              .formatted(silent.size(), Collections.frequency(silent, Verb.DESTROYS)),
          "For MCP, set \"readOnlyHint\" and \"destructiveHint\" in each tool's \"annotations\", so that clients ask only before harm.");
    }
  }

  @Override
  public void check(LintContext context) {
    Contract contract = context.contract();
    Hints hints = Hints.of(contract);
    Verb verb = Verb.of(contract.name());
    if (verb == Verb.UNKNOWN
        && Stream.of("annotations", "_meta").noneMatch(contract.metadata()::containsKey)) {
      // It may describe an answer or stored data, and be no tool at all.
      return;
    }
    boolean reads = hints.says(Hints.READ_ONLY, true);
    List<String> missing =
        Stream.of(Hints.READ_ONLY, Hints.DESTRUCTIVE, Hints.OPEN_WORLD)
            .filter(hint -> !hints.states(hint))
            .toList();
    // A tool with no hints at all may not be meant for MCP, so only unstated harm is a warning.
    boolean usesHints = Hints.ALL.stream().anyMatch(hints::states);
    boolean matters =
        !hints.states(Hints.DESTRUCTIVE)
            && switch (verb) {
              case DESTROYS -> !hints.states(Hints.READ_ONLY) && !context.isInSet();
              case READS -> usesHints && !hints.states(Hints.READ_ONLY);
              case ADDS -> usesHints && !reads;
              case CHANGES, UNKNOWN -> false;
            };
    if (!missing.isEmpty()) {
      context.report(
          matters ? WARNING : INFO,
          "/annotations",
          "the tool does not state "
              + String.join(", ", missing)
              + (reads ? "" : "; clients assume the most dangerous value"),
          "Set each to true or false in \"annotations\". Some app directories refuse a tool without them.");
    }
  }
}
